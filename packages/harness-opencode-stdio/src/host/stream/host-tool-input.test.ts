import { asSchema, jsonSchema } from 'ai';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { z as z3 } from 'zod/v3';
import { checkHostToolInput } from './host-tool-input.ts';

const check = (schema, input) =>
  checkHostToolInput(
    { name: 'find', inputSchema: asSchema(schema).jsonSchema },
    JSON.stringify(input),
  );
const fail = () => {
  throw new Error('The database is down');
};

it.each([
  [
    'a nested default',
    z.object({ a: z.array(z.object({ n: z.number().default(1) })) }),
    { a: [{}] },
    { a: [{ n: 1 }] },
  ],
  [
    'a default of zod 3',
    z3.object({ a: z3.array(z3.object({ n: z3.number().default(1) })) }),
    { a: [{}, { n: 2 }] },
    { a: [{ n: 1 }, { n: 2 }] },
  ],
  ['a transform', z.object({ a: z.string().trim() }), { a: ' x ' }, { a: 'x' }],
  [
    'only defaults beside a transform that leaves JSON',
    z.object({ a: z.string().transform(a => new Set(a)), n: z.number().default(1) }),
    { a: 'x' },
    { a: 'x', n: 1 },
  ],
  ['no default of a plain JSON Schema', jsonSchema({ properties: { n: { default: 1 } } }), {}, {}],
])('applies %s', async (_what, schema, input, expected) => {
  expect(JSON.parse((await check(schema, input)).parsed)).toEqual(expected);
});

it.each([
  [z.object({ a: z.array(z.string().refine(() => false, 'No')) }), '#/a/0: No'],
  [z.object({ a: z.any().refine(fail) }), 'The database is down'],
])('refuses with the reason (%#)', async (schema, reason) => {
  expect(await check(schema, { a: ['x'] })).toEqual({
    refusal: `Invalid input for the tool find. ${reason}`,
  });
});
