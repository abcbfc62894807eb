// How OpenCode's tool calls and results look to the host.
import type { ToolPart } from '@opencode-ai/sdk/v2/client';
import * as v from 'valibot';
import { NATIVE_TOOLS } from '../../protocol/tool-catalogue.ts';
import type { CallEvent, TurnEvent, TurnEventOf } from '../../protocol/turn-event.ts';
import { exceedsNesting } from '../../wire/limits.ts';
import { toHostQuestions } from './questions.ts';

const patchedFilesSchema = v.array(
  v.object({ filePath: v.string(), type: v.string(), movePath: v.optional(v.string()) }),
);

export function describeCall(
  part: ToolPart,
  isHostTool: boolean,
): Pick<CallEvent, 'name' | 'nativeName' | 'input' | 'dynamic'> {
  const { tool } = part;
  const input = exceedsNesting(part.state.input, 1) ? {} : part.state.input;
  const native = isHostTool ? undefined : NATIVE_TOOLS.get(tool);
  if (!native) {
    return { name: tool, input: JSON.stringify(input), ...(!isHostTool && { dynamic: true }) };
  }

  const renames = new Map(Object.entries(native.rename ?? {}));
  // An argument that OpenCode ignores must not pose as one that it uses, in an approval above all.
  const shadowed = new Set(renames.values());
  const renamed = Object.entries(input)
    .filter(([key]) => !shadowed.has(key))
    .map(([key, value]) => [renames.get(key) ?? key, value] as const);
  const questions = tool === 'question' ? toHostQuestions(input) : undefined;
  return {
    name: native.name,
    ...(native.name !== tool && { nativeName: tool }),
    input: JSON.stringify(questions ?? Object.fromEntries(renamed)),
  };
}

/** The call as OpenCode takes it: the reverse of `describeCall`. */
export function toNativeCall(call: CallEvent): { tool: string; input: Record<string, unknown> } {
  const tool = call.nativeName ?? call.name;
  const renames = Object.entries(NATIVE_TOOLS.get(tool)?.rename ?? {});
  const nativeKeys = new Map(renames.map(([native, common]) => [common, native]));
  const entries = Object.entries(JSON.parse(call.input) as Record<string, unknown>);
  return {
    tool,
    input: Object.fromEntries(entries.map(([key, value]) => [nativeKeys.get(key) ?? key, value])),
  };
}

export function resultFor(call: CallEvent, output: unknown, isError: boolean): TurnEvent {
  const { callId, name, dynamic, parentCallId } = call;
  return { type: 'result', callId, name, dynamic, parentCallId, output, isError };
}

/** The result of a call that has ended, and the files it changed unless its input names them. */
export function describeOutcome(call: CallEvent, { tool, state }: ToolPart): TurnEvent[] {
  if (state.status === 'error') return [resultFor(call, state.error, true)];
  if (state.status !== 'completed') return [];
  // This is OpenCode's stand-in for a call that it could not parse.
  if (tool === 'invalid') return [resultFor(call, state.output, true)];

  const { exit, diff, files } = state.metadata;
  const attachments = (state.attachments ?? []).map(({ mime, url, filename }) => ({
    mediaType: mime,
    url,
    filename,
  }));
  const output = {
    output: state.output,
    ...(tool === 'bash' && { exitCode: typeof exit === 'number' ? exit : null }),
    ...(typeof diff === 'string' && { diff }),
    ...(attachments.length > 0 && { attachments }),
  };
  const changes = tool === 'apply_patch' && v.is(patchedFilesSchema, files) ? files : [];
  return [resultFor(call, output, false), ...changes.flatMap(describeChange)];
}

function describeChange(file: v.InferOutput<typeof patchedFilesSchema>[number]): TurnEvent[] {
  const event = (
    change: TurnEventOf<'file-change'>['change'],
    path = file.filePath,
  ): TurnEvent => ({
    type: 'file-change',
    change,
    path,
  });
  if (file.movePath !== undefined) return [event('delete'), event('create', file.movePath)];
  return [event(file.type === 'add' ? 'create' : file.type === 'delete' ? 'delete' : 'modify')];
}
