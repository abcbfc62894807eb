// The framework's stream parts for a turn's events.
import type { HarnessV1StreamPart } from '@ai-sdk/harness';
import type { JSONValue } from '@ai-sdk/provider';
import type { ToolResultPart } from '@ai-sdk/provider-utils';
import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { CAPS } from '../../protocol/caps.ts';
import {
  askIdOf,
  type CallEvent,
  type TurnEventOf,
  type Usage,
} from '../../protocol/turn-event.ts';
import type { PromptPart } from '../../protocol/turn-setup.ts';
import { costUsdOf } from '../../protocol/usage.ts';
import { HARNESS_ID } from '../../version.ts';

type PartOf<Type> = Extract<HarnessV1StreamPart, { type: Type }>;

const UNIFIED_REASONS = ['stop', 'length', 'content-filter', 'tool-calls', 'error'] as const;

export function toFinishReason(raw: string): PartOf<'finish'>['finishReason'] {
  if (Object.hasOwn(CAPS, raw)) return { unified: 'length', raw };
  return { unified: UNIFIED_REASONS.find(reason => reason === raw) ?? 'other', raw };
}

export function toUsage(usage: Usage): PartOf<'finish'>['totalUsage'] {
  const { input, cacheRead, cacheWrite, output, reasoning } = usage;
  return {
    inputTokens: { total: input + cacheRead + cacheWrite, noCache: input, cacheRead, cacheWrite },
    outputTokens: { total: output + reasoning, text: output, reasoning },
  };
}

function toolFields(
  event: TurnEventOf<'input-delta' | 'call' | 'result'>,
  exactInput?: JSONValue,
): Pick<PartOf<'tool-call'>, 'toolCallId' | 'toolName' | 'dynamic' | 'providerMetadata'> {
  const { callId, name, dynamic, parentCallId } = event;
  const { askedByRule, allowPatterns } = event.type === 'call' ? event : {};
  const metadata = {
    ...(parentCallId && { parentToolCallId: parentCallId }),
    ...(exactInput !== undefined && { exactInput }),
    ...(askedByRule && { askedByRule }),
    ...(allowPatterns && { allowPatterns }),
  };
  return {
    toolCallId: callId,
    toolName: name,
    ...(dynamic && { dynamic }),
    ...(Object.keys(metadata).length > 0 && { providerMetadata: { [HARNESS_ID]: metadata } }),
  };
}

export function toolInputStartPart(event: TurnEventOf<'input-delta'>): HarnessV1StreamPart {
  const { toolCallId: id, ...fields } = toolFields(event);
  return {
    type: 'tool-input-start',
    id,
    ...fields,
    ...(event.runBy === 'runtime' && { providerExecuted: true }),
  };
}

/** Only a call with `runsOnHost` makes the framework execute anything. */
export function toolCallPart(
  call: CallEvent,
  options: { runsOnHost: boolean; workDir: string; parsedInput: string | undefined },
): HarnessV1StreamPart {
  const { runsOnHost, workDir, parsedInput } = options;
  const exactInput = call.input.includes(workDir)
    ? (JSON.parse(call.input) as JSONValue)
    : undefined;
  let input = exactInput === undefined ? call.input : hideFromStripping(call, workDir);
  return {
    type: 'tool-call',
    ...toolFields(call, exactInput),
    // The framework reads this twice. It parses the first reading with the tool's schema and shows
    // the result. It runs the tool on the second as it is. So both end up parsed exactly once.
    get input() {
      if (parsedInput !== undefined) queueMicrotask(() => (input = parsedInput));
      return input;
    },
    ...(call.nativeName && { nativeName: call.nativeName }),
    ...(!runsOnHost && { providerExecuted: true }),
  };
}

/**
 * The framework cuts the work directory's path out of the JSON text that it shows, which changes what
 * a command means. It does not find a path whose slashes are escaped. Only the path argument of a
 * built-in tool that nobody is asked about is left to be shortened.
 */
function hideFromStripping(call: CallEvent, workDir: string): string {
  const escaped = call.input.replaceAll('/', '\\/');
  if (askIdOf(call) !== undefined || call.dynamic) return escaped;
  const escapedDir = workDir.replaceAll('/', '\\/');
  return ['file_path', 'path'].reduce(
    (json, key) =>
      json
        .replace(`"${key}":"${escapedDir}\\/`, () => `"${key}":"${workDir}/`)
        .replace(`"${key}":"${escapedDir}"`, () => `"${key}":"${workDir}"`),
    escaped,
  );
}

export function toolResultPart(event: TurnEventOf<'result'>): HarnessV1StreamPart {
  const result = (event.content ?? event.output ?? null) as PartOf<'tool-result'>['result'];
  return {
    type: 'tool-result',
    ...toolFields(event),
    result,
    ...(event.isError && { isError: true }),
  };
}

/** A client's result that has files, in the form in which the client gave it. */
export function toClientContent(
  content: PromptPart[],
): Extract<ToolResultPart['output'], { type: 'content' }>['value'] {
  return content.map(part =>
    part.type === 'text'
      ? part
      : {
          type: 'file',
          mediaType: part.mime,
          data: { type: 'data', data: part.url.slice(part.url.indexOf(',') + 1) },
        },
  );
}

export function progressPart({ callId, output }: FrameOf<'progress'>): HarnessV1StreamPart {
  return { type: 'raw', rawValue: { type: 'tool-progress', toolCallId: callId, output } };
}

function costMetadata(usage: Usage): { costUsd?: number } {
  const costUsd = costUsdOf(usage);
  return costUsd === undefined ? {} : { costUsd };
}

export function finishStepPart({
  reason,
  usage,
  context,
}: Omit<TurnEventOf<'step-end'>, 'type'>): HarnessV1StreamPart {
  return {
    type: 'finish-step',
    finishReason: toFinishReason(reason),
    usage: toUsage(usage),
    harnessMetadata: { [HARNESS_ID]: { ...costMetadata(usage), ...(context && { context }) } },
  };
}

/** The framework parses structured output from the last step's text, so that step is emitted with the finish. */
export function finishParts(event: TurnEventOf<'finish'>, turnId: string): HarnessV1StreamPart[] {
  const { reason, usage, redriven, output } = event;
  const finish: HarnessV1StreamPart = {
    type: 'finish',
    finishReason: toFinishReason(reason),
    totalUsage: toUsage(usage),
    harnessMetadata: { [HARNESS_ID]: { ...costMetadata(usage), redriven, turnId } },
  };
  if (!output) return [finish];
  const id = `output-${turnId}`;
  return [
    { type: 'text-start', id },
    { type: 'text-delta', id, delta: output.json },
    { type: 'text-end', id },
    finishStepPart({ reason, ...output }),
    finish,
  ];
}
