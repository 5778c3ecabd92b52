import type { Observation } from '../../pipeline/engine.ts';
import type { SessionState } from './camera-session.ts';

export interface Help {
  title: string;
  advice: string;
}

export const UNCLEAR_VIEW = 'Hold still, or turn your hand so that the camera sees each finger.';

/** Why the camera cannot see the hand, and how to help it; undefined when it can. It never blames the learner. */
export function cameraHelp(state: SessionState, observation: Observation | undefined): Help | undefined {
  if (state.name === 'frozen')
    return {
      title: 'The picture has frozen',
      advice: 'If it does not come back, stop the camera and start it again.',
    };
  if (!observation)
    return {
      title: 'Your handshape shows here',
      advice: 'Use either hand, in good light, and hold the shape for a moment.',
    };

  const { reading, framing, hands } = observation;
  if (!reading) {
    return (hands.left ?? hands.right)
      ? {
          title: 'Show your dominant hand',
          advice: 'The camera sees only your other hand. You can change hands in Settings.',
        }
      : {
          title: 'Hold up a hand',
          advice: 'The camera sees none yet. Good light and a plain background help.',
        };
  }
  if (framing === 'cut-off')
    return { title: 'Move into the picture', advice: 'Some of your fingers are outside it.' };
  if (framing === 'too-small')
    return { title: 'Come closer', advice: 'Your hand is too small for the camera to see its fingers.' };
  return undefined;
}
