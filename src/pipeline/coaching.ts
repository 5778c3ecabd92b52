import { targetPose } from '../avatar/form-pose.ts';
import { graft } from '../avatar/graft.ts';
import { CANT_TELL, judge, type Attempt, type Judgement } from '../coach/judge.ts';
import { PATH_MS } from '../coach/paths.ts';
import type { Sample } from '../hand/frame.ts';
import type { Finger } from '../hand/landmarks.ts';
import type { Pose } from '../inventory/pose.ts';
import { findTarget, type Target } from '../inventory/targets.ts';

/** A moving letter is drawn only while the hand is at least this likely to have its shape. */
const DRAWING_FROM = 0.1;

export interface Task {
  /** Differs from step to step, so that a J drawn for one does not count for the next. */
  key: string;
  target: string;
  exempt: readonly Finger[];
}

/** The coach's part in the live pipeline, for one step of Practice. */
export class Coaching {
  readonly #target: Target;
  readonly #pose: Pose;
  #trail: Sample[] = [];

  constructor(
    readonly task: Task,
    private readonly acceptFrom: number,
  ) {
    this.#target = findTarget(task.target)!;
    this.#pose = targetPose(this.#target);
  }

  /** The hand as the model should see it. */
  excuse(sample: Sample): Sample {
    return { ...sample, hand: graft(sample.hand, { fingers: this.task.exempt, pose: this.#pose }) };
  }

  judge(attempt: Omit<Attempt, 'trail'>, latest: Sample): Judgement {
    const isDrawing = attempt.top.some(
      ({ handshape, probability }) => handshape === this.#target.handshape && probability >= DRAWING_FROM,
    );
    this.#trail = [
      ...this.#trail.filter(({ timeMs }) => latest.timeMs - timeMs < PATH_MS),
      ...(isDrawing ? [latest] : []),
    ];

    const judgement = judge(this.#target, { ...attempt, trail: this.#trail }, this.acceptFrom);
    const { hint } = judgement;
    const isAboutExempt =
      hint && this.task.exempt.includes(hint.finger) && !['turn', 'trace'].includes(hint.direction);
    return isAboutExempt ? CANT_TELL : judgement;
  }
}
