import { expect, it } from 'vitest';
import { parseOptions } from '../flags/options.ts';
import { withCap } from './cap.ts';

it.each([
  [[], { maxSteps: 200 }],
  [['--max-steps', '900'], { maxSteps: 900 }],
  [['--max-cost', '2'], { maxCostUsd: 2 }],
])("caps a worker's turn that began with %j at %j", (args, caps) => {
  expect(withCap(parseOptions([...args, 'Go']).caps)).toEqual(caps);
});
