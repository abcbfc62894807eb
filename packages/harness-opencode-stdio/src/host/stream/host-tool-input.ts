// The framework hands `execute` whatever input the adapter emits, so the tool's schema is applied here.
import type { HarnessV1ToolSpec } from '@ai-sdk/harness';
import { messageOf } from '../../protocol/failure.ts';
import { withDefaults, type JsonSchema } from '../../protocol/json-schema.ts';

/** The JSON text that the tool is to get, or what the model is told in its place. */
export type CheckedInput = { parsed: string } | { refusal: string };

interface Issue {
  message: string;
  path?: readonly PropertyKey[];
}

/** zod 4 leaves its own schema, as a Standard Schema, on the JSON Schema that it generates. */
interface ToolSchema extends JsonSchema {
  '~standard'?: {
    validate(value: unknown): Promise<{ value?: unknown; issues?: readonly Issue[] }>;
  };
}

const LISTED_ISSUES = 8;

/** The daemon has checked `json` against the JSON Schema. This adds refinements and defaults. */
export async function checkHostToolInput(
  { name, inputSchema = {} }: HarnessV1ToolSpec,
  json: string,
): Promise<CheckedInput> {
  const schema = inputSchema as ToolSchema;
  const refuse = (problem: string): CheckedInput => ({
    refusal: `Invalid input for the tool ${name}. ${problem}`,
  });
  try {
    const result = await schema['~standard']?.validate(JSON.parse(json));
    if (result?.issues)
      return refuse(result.issues.slice(0, LISTED_ISSUES).map(describe).join(' '));
    if (result && isJson(result.value)) return { parsed: JSON.stringify(result.value) };
  } catch (error) {
    return refuse(messageOf(error));
  }
  // Schema libraries set `$schema`. In a schema written by hand, `default` is only a note to the model.
  return { parsed: schema.$schema ? JSON.stringify(withDefaults(schema, JSON.parse(json))) : json };
}

function describe({ path = [], message }: Issue): string {
  return `${['#', ...path.map(String)].join('/')}: ${message}`;
}

/** A transform can give a value such as a `Date` or a `Set`, which cannot reach `execute` as JSON. */
function isJson(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (value === null || ['string', 'boolean', 'undefined'].includes(typeof value)) return true;
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && Object.values(value as object).every(isJson);
}
