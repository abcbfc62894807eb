import * as v from 'valibot';

/** The longest delay that timers take, about 24 days, less the adapter's own margins. */
const MAX_TIMEOUT_MS = 2_000_000_000;

export const text = v.pipe(v.string('must be a string'), v.nonEmpty('must not be empty'));
export const strings = v.record(v.string(), v.string('must be a string'), 'must be an object');
export const TIMEOUT_RULE = `must be a number of milliseconds from 1 to ${MAX_TIMEOUT_MS}`;
export const timeout = v.pipe(
  v.number(TIMEOUT_RULE),
  v.minValue(1, TIMEOUT_RULE),
  v.maxValue(MAX_TIMEOUT_MS, TIMEOUT_RULE),
);
