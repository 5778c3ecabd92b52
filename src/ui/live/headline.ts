import { HANDSHAPES } from '../../inventory/handshapes.ts';
import type { Observation } from '../../pipeline/engine.ts';
import { cameraHelp, UNCLEAR_VIEW, type Help } from '../shared/camera-help.ts';
import type { SessionState } from '../shared/camera-session.ts';

export interface Headline extends Help {
  /** True when the title is a shape's name. */
  names: boolean;
}

/** What Live says about the latest picture. */
export function headlineFor(state: SessionState, observation: Observation | undefined): Headline {
  const help = cameraHelp(state, observation);
  if (help) return { ...help, names: false };

  const { top, none, sure, taught } = observation!.reading!;
  if (taught) return { title: taught.name, advice: 'As you taught it.', names: true };
  const { name, description } = HANDSHAPES[top[0]!.handshape];
  if (sure) return { title: name, advice: description, names: true };
  const advice =
    none > top[0]!.probability ? 'To the camera, this looks like no ASL handshape.' : UNCLEAR_VIEW;
  return { title: 'Not sure', advice, names: false };
}
