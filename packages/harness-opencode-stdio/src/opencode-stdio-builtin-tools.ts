import {
  HARNESS_V1_BUILTIN_TOOL_NAMES,
  HARNESS_V1_BUILTIN_TOOLS,
  type HarnessV1BuiltinTool,
  type HarnessV1QuestionsTool,
} from '@ai-sdk/harness';
import { jsonSchema, type FlexibleSchema } from '@ai-sdk/provider-utils';
import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { NATIVE_TOOLS } from './protocol/tool-catalogue.ts';

const string = v.string();
const optionalString = v.optional(v.string());
const optionalNumber = v.optional(v.number());

const inputs = {
  read: v.object({ file_path: string, offset: optionalNumber, limit: optionalNumber }),
  write: v.object({ file_path: string, content: string }),
  edit: v.object({
    file_path: string,
    old_string: string,
    new_string: string,
    replace_all: v.optional(v.boolean()),
  }),
  apply_patch: v.object({ patchText: string }),
  bash: v.object({ command: string, timeout: optionalNumber, workdir: optionalString }),
  glob: v.object({ pattern: string, path: optionalString }),
  grep: v.object({ pattern: string, path: optionalString, include: optionalString }),
  webfetch: v.object({
    url: string,
    format: v.optional(v.picklist(['text', 'markdown', 'html'])),
    timeout: optionalNumber,
  }),
  webSearch: v.object({
    query: string,
    numResults: optionalNumber,
    livecrawl: v.optional(v.picklist(['fallback', 'preferred'])),
    type: v.optional(v.picklist(['auto', 'fast', 'deep'])),
    contextMaxCharacters: optionalNumber,
  }),
  task: v.object({
    description: string,
    prompt: string,
    subagent_type: string,
    task_id: optionalString,
    command: optionalString,
  }),
  skill: v.object({ name: string }),
  todowrite: v.object({
    todos: v.array(v.object({ content: string, status: string, priority: string })),
  }),
  invalid: v.object({ tool: string, error: string }),
};

type Name = keyof typeof inputs;

const descriptions: Record<Name, string> = {
  read: 'Read a file or list a directory',
  write: 'Write a file',
  edit: 'Replace text in a file',
  apply_patch: 'Create, change, move and delete files with a patch',
  bash: 'Run a shell command',
  glob: 'Find files by name',
  grep: 'Search the content of files',
  webfetch: 'Fetch a URL',
  webSearch: 'Search the web',
  task: 'Run a subagent',
  skill: 'Load a skill',
  todowrite: 'Update the task list',
  invalid: 'Stands in for a call of an unknown tool, or one with malformed input',
};

/** `output` is the text that the model reads. */
type OutputOf<N extends Name> = N extends 'bash'
  ? { output: string; /** `null` after a timeout. */ exitCode: number | null }
  : N extends 'edit' | 'apply_patch'
    ? { output: string; diff: string }
    : {
        output: string;
        /** Images and other files that the model got too, each as a data URL. */
        attachments?: { mediaType: string; url: string; filename?: string }[];
      };

export type OpenCodeBuiltinTools = {
  [N in Name]: HarnessV1BuiltinTool<v.InferOutput<(typeof inputs)[N]>, OutputOf<N>>;
} & { askUserQuestions: HarnessV1QuestionsTool };

/** provider-utils takes a failed valibot result for a success, so it never gets a raw schema. */
export function toFrameworkSchema<Value>(schema: v.GenericSchema<Value>): FlexibleSchema<Value> {
  return jsonSchema<Value>(() => toJsonSchema(schema, { errorMode: 'ignore' }) as object, {
    validate(value) {
      const result = v.safeParse(schema, value);
      return result.success
        ? { success: true, value: result.output }
        : { success: false, error: new Error(v.summarize(result.issues)) };
    },
  });
}

export const builtinTools = Object.fromEntries(
  [...NATIVE_TOOLS].map(([nativeName, { name, kind }]) => [
    name,
    {
      ...(name === 'askUserQuestions'
        ? HARNESS_V1_BUILTIN_TOOLS.askUserQuestions
        : {
            description: descriptions[name as Name],
            inputSchema: toFrameworkSchema<unknown>(inputs[name as Name]),
          }),
      ...(HARNESS_V1_BUILTIN_TOOL_NAMES.some(common => common === name) && {
        commonName: name,
        nativeName,
      }),
      toolUseKind: kind,
    },
  ]),
) as unknown as OpenCodeBuiltinTools;
