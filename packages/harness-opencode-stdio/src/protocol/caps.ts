/** The finish reason of a turn that has reached a cap, and the setting that sets that cap. */
export const CAPS = {
  'max-steps': 'maxSteps',
  'max-cost': 'maxCostUsd',
  'max-duration': 'maxDurationMs',
} as const;

export type Cap = keyof typeof CAPS;
