import { Validator, type Schema } from '@cfworker/json-schema';
import { messageOf } from '../../protocol/failure.ts';

const LISTED_PROBLEMS = 8;

/** What is wrong with `value` under a JSON Schema, or `undefined` when it fits. */
export function findSchemaProblem(schema: object, value: unknown): string | undefined {
  const dialect = '$schema' in schema ? String(schema.$schema) : '';
  const draft = (['2020-12', '2019-09'] as const).find(name => dialect.includes(name)) ?? '7';
  try {
    // The validator writes into the schema that it is given.
    const validator = new Validator(structuredClone(schema) as Schema, draft);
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
