import type { Usage } from '../../protocol/turn-event.ts';
import { addUsage, isUnused, NO_USAGE } from '../../protocol/usage.ts';
import type { TurnPosition } from './turn-position.ts';

/**
 * At a pause the framework ends the step itself, with no usage. Once the pause is answered it drops
 * the real end of that step. So that step's usage is carried to the next one that the user sees.
 */
export class StepBill {
  readonly #position: TurnPosition;
  #dropsNextStep = false;

  constructor(position: TurnPosition) {
    this.#position = position;
  }

  noteAnsweredPause(): void {
    this.#dropsNextStep = true;
  }

  /** The usage to report for a step that used `usage` itself. */
  forStep(usage: Usage): Usage {
    const total = addUsage(this.#position.carried ?? NO_USAGE, usage);
    if (this.#dropsNextStep) this.#position.carried = total;
    else delete this.#position.carried;
    this.#dropsNextStep = false;
    return total;
  }

  /** How many empty steps it takes to report what is still carried when the turn ends. */
  get stepsOwed(): number {
    if (isUnused(this.#position.carried ?? NO_USAGE)) return 0;
    return this.#dropsNextStep ? 2 : 1;
  }
}
