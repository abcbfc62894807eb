import type { OutputFormat } from '@opencode-ai/sdk/v2/client';
import { BridgeError } from '../bridge-error.ts';
import { missingOutputError } from '../opencode/failures.ts';
import { findSchemaProblem } from '../tools/schema-check.ts';

/** The tool through which OpenCode collects structured output. */
export const OUTPUT_TOOL = 'StructuredOutput';

export const OUTPUT_REMINDER: string = `Give your final answer now, through the ${OUTPUT_TOOL} tool.`;

/** A tool's input is always an object, so any other value travels as its one property. */
function needsWrapper(schema: Record<string, unknown>): boolean {
  return schema.type !== 'object';
}

export function toOutputFormat(schema: Record<string, unknown>): OutputFormat {
  if (!needsWrapper(schema)) return { type: 'json_schema', schema };
  const { $schema: _dialect, $defs, definitions, ...value } = schema;
  return {
    type: 'json_schema',
    schema: { type: 'object', properties: { value }, required: ['value'], $defs, definitions },
  };
}

/** The JSON text of what the model gave. OpenCode stores it without checking it. */
export function readOutput(schema: Record<string, unknown>, structured: unknown): string {
  const value = needsWrapper(schema) ? (structured as { value?: unknown })?.value : structured;
  if (value === undefined) throw missingOutputError();
  const problem = findSchemaProblem(schema, value);
  const json = JSON.stringify(value);
  if (problem === undefined) return json;
  throw new BridgeError(
    'output',
    `The model's structured output does not fit the schema. ${problem}`,
    {
      responseBody: json,
    },
  );
}
