import { expect, it } from 'vitest';
import { z } from 'zod';
import { findSchemaProblem } from './schema-check.ts';

const of = schema => z.toJSONSchema(schema, { target: 'draft-7' });

it.each([
  [of(z.string().regex(new RegExp(String.raw`^\d{3}\-\d{4}$`))), '555-1234', '5551234'],
  [{ pattern: '^[\\w-.]+\\@{$' }, 'a.b@{', 'a b'],
  [{ pattern: '^\\p{L}+$' }, 'Köln', '1'],
  [{ pattern: '^[\\u{1F600}-\\u{1F64F}]+$' }, '😀', 'a'],
  [{ pattern: '^[😀-🙏]+$' }, '😀', 'a'],
  [
    { patternProperties: { '^[\\w-.]+[+-\\d]$': { type: 'number' } } },
    { 'a-1': 1 },
    { 'a-1': '1' },
  ],
  [{ pattern: '^..$' }, '😀', 'a'],
  [{ patternProperties: { '^x\\-': { type: 'number' } } }, { 'x-a': 1 }, { 'x-a': '1' }],
  [of(z.url()), 'https://de.example.org/wiki/Köln', 'not a url'],
  [of(z.iso.datetime({ local: true })), '2026-01-01T10:00', 'soon'],
  [of(z.iso.time()), '10:00', 'noon'],
  [{ type: 'string', enum: ['a'], nullable: true }, null, 'b'],
  [{ allOf: [{ $ref: '#/$defs/a' }], nullable: true, $defs: { a: { type: 'number' } } }, null, 'b'],
  [{ minimum: 0, exclusiveMinimum: true }, 0.5, 0],
  [
    { properties: { pattern: { type: 'number' }, nullable: { const: { format: 'uri' } } } },
    { pattern: 1, nullable: { format: 'uri' } },
    { pattern: '1' },
  ],
])('under %j takes %j and refuses %j', (schema, good, bad) => {
  expect(findSchemaProblem(schema, good)).toBeUndefined();
  expect(findSchemaProblem(schema, bad)).toMatch(/^#/);
});
