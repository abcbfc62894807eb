// Reads OpenCode's tool calls and their results, so that the gate needs none of OpenCode's shapes.
import type { ToolPart } from '@opencode-ai/sdk/v2/client';
import { invert, mapKeys, omit } from 'remeda';
import * as v from 'valibot';
import { NATIVE_TOOLS } from '../../protocol/tool-catalogue.ts';
import {
  resultFor,
  type CallEvent,
  type TurnEvent,
  type TurnEventOf,
} from '../../protocol/turn-event.ts';
import { exceedsNesting } from '../../wire/limits.ts';
import { toHostQuestions } from './questions.ts';

/** A tool and its input, under OpenCode's names for both. */
export interface NativeCall {
  tool: string;
  input: Record<string, unknown>;
}

/** A tool call as it stands at one moment. */
export interface ToolCall extends NativeCall {
  /** Unique, unlike `callId`, which the provider chooses. */
  partId: string;
  callId: string;
  openCodeSessionId: string;
  /** The model has not finished writing the input. */
  isBeingWritten: boolean;
  isRunByProvider: boolean;
  /** Set once the call has ended. `changes` lists only files that the input does not name. */
  outcome?: { output: unknown; isError: boolean; changes?: TurnEventOf<'file-change'>[] };
}

const patchedFilesSchema = v.array(
  v.object({ filePath: v.string(), type: v.string(), movePath: v.optional(v.string()) }),
);

export function toToolCall(part: ToolPart): ToolCall {
  return {
    partId: part.id,
    callId: part.callID,
    openCodeSessionId: part.sessionID,
    tool: part.tool,
    input: part.state.input,
    isBeingWritten: part.state.status === 'pending',
    isRunByProvider: Boolean(part.metadata?.providerExecuted),
    outcome: outcomeOf(part),
  };
}

function outcomeOf({ tool, state }: ToolPart): ToolCall['outcome'] {
  if (state.status === 'error') return { output: state.error, isError: true };
  if (state.status !== 'completed') return undefined;
  // OpenCode runs the tool `invalid` in place of a call that it could not parse.
  if (tool === 'invalid') return { output: state.output, isError: true };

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
  const patched = tool === 'apply_patch' && v.is(patchedFilesSchema, files) ? files : [];
  const changes = patched.flatMap(({ filePath, type, movePath }) => {
    if (movePath !== undefined) return [changed('delete', filePath), changed('create', movePath)];
    return changed(type === 'add' ? 'create' : type === 'delete' ? 'delete' : 'modify', filePath);
  });
  return { output, isError: false, changes };
}

function changed(change: 'create' | 'modify' | 'delete', path: string): TurnEventOf<'file-change'> {
  return { type: 'file-change', change, path };
}

/** The call under the names that the host knows. */
export function describeCall(
  call: NativeCall,
  isHostTool: boolean,
): Pick<CallEvent, 'name' | 'nativeName' | 'input' | 'dynamic'> {
  const { tool } = call;
  const input = exceedsNesting(call.input, 1) ? {} : call.input;
  const native = isHostTool ? undefined : NATIVE_TOOLS.get(tool);
  if (!native) {
    return { name: tool, input: JSON.stringify(input), ...(!isHostTool && { dynamic: true }) };
  }
  const questions = tool === 'question' ? toHostQuestions(input) : undefined;
  return {
    name: native.name,
    ...(native.name !== tool && { nativeName: tool }),
    input: JSON.stringify(questions ?? renameKeys(input, native.rename ?? {})),
  };
}

/** The call as OpenCode takes it: the reverse of `describeCall`. */
export function toNativeCall({ name, nativeName: tool = name, input }: CallEvent): NativeCall {
  const names = invert(NATIVE_TOOLS.get(tool)?.rename ?? {});
  return { tool, input: renameKeys(JSON.parse(input) as NativeCall['input'], names) };
}

/**
 * Drops a key that already has one of the new names. OpenCode ignores such an argument, and an
 * approval request must not show it in place of the argument that OpenCode will use.
 */
function renameKeys(
  input: NativeCall['input'],
  names: Record<string, string>,
): NativeCall['input'] {
  const rename = (key: string): string => (Object.hasOwn(names, key) && names[key]) || key;
  return mapKeys(omit(input, Object.values(names)), rename);
}

/** The result of a call and the files that it changed, or nothing while it has not ended. */
export function describeOutcome(call: CallEvent, { outcome }: ToolCall): TurnEvent[] {
  if (!outcome) return [];
  return [resultFor(call, outcome.output, outcome.isError), ...(outcome.changes ?? [])];
}
