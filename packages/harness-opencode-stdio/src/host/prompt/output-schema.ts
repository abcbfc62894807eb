import type { HarnessV1ResponseFormat } from '@ai-sdk/harness';
import * as v from 'valibot';
import { moveReferences, type JsonSchema } from '../../protocol/json-schema.ts';

/** Matches the wrapper that `Output.array` puts around its element, but no recursive object of that shape. */
const arrayOutputSchema = v.object({
  properties: v.strictObject({
    elements: v.object({
      items: v.object({ $ref: v.optional(v.pipe(v.string(), v.notValue('#'))) }),
    }),
  }),
  required: v.strictTuple([v.literal('elements')]),
});

export function toOutputSchema(
  format: HarnessV1ResponseFormat | undefined,
): JsonSchema | undefined {
  if (format?.type !== 'json') return undefined;
  const { schema, name: title, description } = format;
  const whole = { ...(title && { title }), ...(description && { description }), ...schema };
  // The AI SDK wraps the element, and leaves its references pointing at the root.
  return v.is(arrayOutputSchema, whole)
    ? moveReferences(whole, '#/properties/elements/items')
    : whole;
}
