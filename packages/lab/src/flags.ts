import { parseArgs } from 'node:util';
import { z } from 'zod';

/** Reads `--name value` for each field of `schema`, or exits with what is wrong. */
export function readFlags<Schema extends z.ZodObject>(schema: Schema): z.output<Schema> {
  const names = Object.keys(schema.shape);
  const options = Object.fromEntries(names.map(name => [name, { type: 'string' as const }]));
  const result = schema.safeParse(parseArgs({ options }).values);
  if (result.success) return result.data;
  console.error(z.prettifyError(result.error));
  process.exit(2);
}

export const count = z.coerce.number().int().positive();

/** A comma-separated choice among `names`. All of them by default. */
export function someOf<const Name extends string>(names: readonly Name[]): z.ZodType<Name[]> {
  return z
    .string()
    .transform(text => text.split(','))
    .pipe(z.array(z.enum(names)))
    .default([...names]);
}
