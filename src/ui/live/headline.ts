import { HANDSHAPES } from '../../inventory/handshapes.ts';
import type { Observation } from '../../pipeline/engine.ts';
import type { SessionState } from '../shared/camera-session.ts';

export interface Headline {
  title: string;
  advice: string;
  /** True when the title is a handshape's name. */
  names: boolean;
}

const help = (title: string, advice: string): Headline => ({ title, advice, names: false });

/** What Live says about the latest picture. When it cannot tell, it blames the camera and says how to help. */
export function headlineFor(state: SessionState, observation: Observation | undefined): Headline {
  if (state.name === 'frozen')
    return help('The picture has frozen', 'If it does not come back, stop the camera and start it again.');
  if (!observation)
    return help(
      'Your handshape shows here',
      'Use either hand, in good light, and hold the shape for a moment.',
    );

  const { reading, framing, hands } = observation;
  if (!reading) {
    return (hands.left ?? hands.right)
      ? help(
          'Show your dominant hand',
          'The camera sees only your other hand. You can change hands in Settings.',
        )
      : help('Hold up a hand', 'The camera sees none yet. Good light and a plain background help.');
  }
  if (framing === 'cut-off') return help('Move into the picture', 'Some of your fingers are outside it.');
  if (framing === 'too-small')
    return help('Come closer', 'Your hand is too small for the camera to see its fingers.');

  const [best] = reading.top;
  if (reading.sure)
    return {
      title: HANDSHAPES[best!.handshape].name,
      advice: HANDSHAPES[best!.handshape].description,
      names: true,
    };
  return reading.none > best!.probability
    ? help('Not sure', 'To the camera, this looks like no ASL handshape.')
    : help('Not sure', 'Hold still, or turn your hand so that the camera sees each finger.');
}
