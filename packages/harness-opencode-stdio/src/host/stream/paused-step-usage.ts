import type { Usage } from '../../protocol/turn-event.ts';
import { addUsage, isUnused, NO_USAGE } from '../../protocol/usage.ts';
import type { TurnPosition } from './turn-position.ts';

/**
 * At a pause the framework ends the step itself, with no usage. Once the pause is answered it drops
 * our end of that step, which has the usage. So the usage is carried to the next step that the user sees.
 */
export class PausedStepUsage {
  readonly #position: TurnPosition;
  #dropsNextStep = false;

  constructor(position: TurnPosition) {
    this.#position = position;
  }

  noteAnsweredPause(): void {
    this.#dropsNextStep = true;
  }

  /** The usage to report for a step: its own `usage`, and what was carried to it. */
  forStep(usage: Usage): Usage {
    const total = addUsage(this.#position.carried ?? NO_USAGE, usage);
    if (this.#dropsNextStep) this.#position.carried = total;
    else delete this.#position.carried;
    this.#dropsNextStep = false;
    return total;
  }

  /** How many empty steps must follow the turn's last, so that the carried usage is reported. */
  get emptyStepsNeeded(): number {
    if (isUnused(this.#position.carried ?? NO_USAGE)) return 0;
    return this.#dropsNextStep ? 2 : 1;
  }
}
