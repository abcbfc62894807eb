import { isIPv4, isIPv6 } from 'node:net';
import { format as formats, Validator, type Schema } from '@cfworker/json-schema';
import { messageOf } from '../../protocol/failure.ts';
import { mapSchema, type JsonSchema } from '../../protocol/json-schema.ts';

const LISTED_PROBLEMS = 8;

/** These replace the validator's formats, which refuse much that zod takes. No other is checked. */
const FORMATS: Record<string, (text: string) => boolean> = {
  uri: text => URL.canParse(text.trim()),
  url: text => URL.canParse(text.trim()),
  email: text => /^[^@]+@[^@]+$/.test(text),
  uuid: text => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text),
  date: text => /^\d{4}-\d\d-\d\d$/.test(text),
  'date-time': text => /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d/i.test(text),
  ipv4: isIPv4,
  ipv6: isIPv6,
};
Object.assign(formats, FORMATS);

/** What is wrong with `value` under a JSON Schema, or `undefined` when it fits. */
export function findSchemaProblem(schema: JsonSchema, value: unknown): string | undefined {
  const dialect = String(schema.$schema);
  const draft = (['2020-12', '2019-09'] as const).find(name => dialect.includes(name)) ?? '7';
  try {
    const validator = new Validator(mapSchema(schema, adapt) as Schema, draft);
    const { valid, errors } = validator.validate(value);
    if (valid) return undefined;
    return errors
      .slice(0, LISTED_PROBLEMS)
      .map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`)
      .join(' ');
  } catch (error) {
    return `The schema itself is not usable: ${messageOf(error)}`;
  }
}

/** Rewrites one subschema, so that the validator is no stricter than the schema's author meant. */
function adapt({ format, pattern, nullable, ...node }: JsonSchema): JsonSchema {
  if (typeof format === 'string' && Object.hasOwn(FORMATS, format)) node.format = format;
  if (typeof pattern === 'string') {
    node.allOf = [...((node.allOf ?? []) as unknown[]), { format: registerPattern(pattern) }];
  }
  if (node.patternProperties) {
    const entries = Object.entries(node.patternProperties).map(([key, item]): [string, unknown] => [
      forUnicode(key),
      item,
    ]);
    node.patternProperties = Object.fromEntries(entries);
  }
  // OpenAPI 3.0 and draft 4 make these flags on the plain bounds.
  for (const [flag, bound] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (typeof node[flag] === 'boolean') node[flag] = node[flag] ? node[bound] : undefined;
  }
  if (nullable !== true) return node;
  const { type, enum: values, $ref, allOf, anyOf, oneOf, ...rest } = node;
  return { ...rest, anyOf: [{ type: 'null' }, { type, enum: values, $ref, allOf, anyOf, oneOf }] };
}

/**
 * The validator compiles each pattern with the `u` flag, which the author may not have used. So the
 * pattern becomes a format that accepts either reading. Gives the name of that format.
 */
function registerPattern(pattern: string): string {
  const name = `/${pattern}/`;
  const readings = (['', 'u'] as const).flatMap(flags => compile(pattern, flags) ?? []);
  if (readings.length === 0) throw new Error(`${name} is no regular expression.`);
  formats[name] = text => readings.some(reading => reading.test(text));
  return name;
}

function compile(pattern: string, flags: string): RegExp | undefined {
  try {
    return new RegExp(pattern, flags);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** Rewrites what the `u` flag forbids: needless escapes, and a `-` beside a class such as `\w`. */
function forUnicode(pattern: string): string {
  if (compile(pattern, 'u')) return pattern;
  return pattern
    .replace(/\\(.)/g, (escape, character: string) =>
      /[^\w^$\\.*+?()[\]{}|/]|_/.test(character)
        ? `\\u{${character.codePointAt(0)?.toString(16)}}`
        : escape,
    )
    .replace(/(?<=\\[dsw])-|-(?=\\[dsw])/gi, '\\u{2d}');
}
