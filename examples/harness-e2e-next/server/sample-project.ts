/** What each sandbox starts with: a function that forgets the quantity, and its failing test. */
export const SAMPLE_PROJECT: Record<string, string> = {
  'package.json': '{ "name": "shop", "type": "module" }\n',
  'cart.js': `export function total(items) {
  let sum = 0;
  for (const item of items) sum += item.price;
  return sum;
}
`,
  'cart.test.js': `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { total } from './cart.js';

test('counts every unit', () => assert.equal(total([{ price: 4, quantity: 3 }]), 12));
`,
};
