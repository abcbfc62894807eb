import * as v from 'valibot';

/** Ids name files in the state directory, so they can hold nothing but these characters. */
export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

export const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

export function frame<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Entries, undefined> {
  return v.object({ type: v.literal(type), ...entries });
}
