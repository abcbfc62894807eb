import { moveReferences } from '../../protocol/json-schema.ts';
import { OUTPUT_TOOL } from '../../protocol/tool-catalogue.ts';
import { BridgeError } from '../bridge-error.ts';
import { missingOutputError } from '../opencode/failures.ts';
import { findSchemaProblem } from '../tools/schema-check.ts';

export const OUTPUT_REMINDER: string = `Give your final answer now, through the ${OUTPUT_TOOL} tool.`;

/** A tool's input is always an object, so any other value travels as its one property. */
function needsWrapper(schema: Record<string, unknown>): boolean {
  return schema.type !== 'object';
}

/** The input schema of the tool through which the model gives its output. */
export function toToolSchema(schema: Record<string, unknown>): Record<string, unknown> {
  if (!needsWrapper(schema)) return schema;
  const {
    $schema: _dialect,
    $defs,
    definitions,
    ...value
  } = moveReferences(schema, '#/properties/value');
  return { type: 'object', properties: { value }, required: ['value'], $defs, definitions };
}

/** The JSON text of what the model gave, or what is wrong with it. */
export function readOutput(
  schema: Record<string, unknown>,
  structured: unknown,
): string | BridgeError {
  const value = needsWrapper(schema) ? (structured as { value?: unknown })?.value : structured;
  if (value === undefined) return missingOutputError();
  const problem = findSchemaProblem(schema, value);
  const json = JSON.stringify(value);
  if (problem === undefined) return json;
  return new BridgeError(
    'output',
    `The model's structured output does not fit the schema. ${problem}`,
    { responseBody: json },
  );
}
