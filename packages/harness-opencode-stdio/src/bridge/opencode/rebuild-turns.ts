// For the migration of a version 1 session. That format kept only its last journals, so its turns
// are rebuilt from OpenCode's history.
import type { AssistantMessage, Message, Part } from '@opencode-ai/sdk/v2/client';
import type { SessionRows } from '../../protocol/history.ts';
import type { CallEvent, TurnEvent, Usage } from '../../protocol/turn-event.ts';
import type { PromptPart } from '../../protocol/turn-setup.ts';
import { addUsage, NO_USAGE } from '../../protocol/usage.ts';
import { ABORTED } from '../bridge-error.ts';
import { describeCall, describeOutcome, toToolCall } from './tool-calls.ts';
import { NATIVE_TOOLS, OUTPUT_TOOL } from '../../protocol/tool-catalogue.ts';
import { usageOf } from './step-usage.ts';
import type { RebuiltTurn } from '../store/migrate.ts';
import { callKey } from '../store/migrate-journal.ts';

/** How the messages begin that the adapter itself sends within a turn. */
const OWN_MESSAGE = /^(The environment was restarted while|Give your final answer now, through)/;

type Results = Map<string, TurnEvent>;

interface Entry {
  id: string;
  info: Message;
  parts: Part[];
}

export function rebuildTurns(
  messages: SessionRows['messages'],
  sessions: SessionRows[],
  lateResults: Results,
): RebuiltTurn[] {
  const turns: (RebuiltTurn & { last?: AssistantMessage })[] = [];
  for (const { id, info, parts } of messages.map(parse)) {
    const turn = turns.at(-1);
    if (info.role === 'assistant') {
      if (!turn) continue;
      turn.messages.push(id);
      turn.usage = addUsage(turn.usage, usageIn(parts, sessions));
      if (info.summary) continue;
      turn.events.push(...parts.flatMap(part => toEvents(part, lateResults)), {
        type: 'step-end',
        reason: info.finish ?? 'other',
        usage: NO_USAGE,
      });
      turn.last = info;
      continue;
    }
    const prompt = parts.flatMap(toPromptPart);
    const text = prompt.flatMap(part => (part.type === 'text' ? part.text : [])).join('\n');
    const isOurs = prompt.length === 0 || OWN_MESSAGE.test(text);
    // A message that came while a response was under way has steered that turn.
    const steers = info.time.created < (turn?.last?.time.completed ?? 0);
    if (steers && !isOurs) turn?.events.push({ type: 'steer', text });
    if (steers || isOurs) turn?.messages.push(id);
    else turns.push({ id, messages: [id], prompt, events: [], usage: NO_USAGE });
  }
  return turns.map(({ last, ...turn }) => ({
    ...turn,
    events: [...turn.events, endOf(last, turn.usage)],
  }));
}

function parse({ id, data, parts }: SessionRows['messages'][number]): Entry {
  return {
    id,
    info: JSON.parse(data) as Message,
    parts: parts.map(part => ({ ...(JSON.parse(part.data) as Part), id: part.id })),
  };
}

function toPromptPart(part: Part): PromptPart[] {
  if (part.type === 'file')
    return [{ type: 'file', mime: part.mime, url: part.url, filename: part.filename }];
  return part.type === 'text' && !part.synthetic ? [{ type: 'text', text: part.text }] : [];
}

function toEvents(part: Part, lateResults: Results): TurnEvent[] {
  if (part.type === 'text' || part.type === 'reasoning') {
    return [{ type: 'delta', kind: part.type, id: part.id, text: part.text }];
  }
  if (part.type !== 'tool' || part.tool === OUTPUT_TOOL) return [];
  const call: CallEvent = {
    type: 'call',
    callId: part.callID,
    ...describeCall(toToolCall(part), !NATIVE_TOOLS.has(part.tool)),
    runBy: 'runtime',
  };
  const outcome = describeOutcome(call, toToolCall(part));
  return [call, outcome.length > 0 ? outcome : (lateResults.get(callKey(call)) ?? [])].flat();
}

function usageIn(parts: Part[], sessions: SessionRows[]): Usage {
  return parts.reduce((sum, part) => {
    if (part.type === 'step-finish') return addUsage(sum, usageOf(part));
    const child =
      part.type === 'tool' && 'metadata' in part.state && part.state.metadata?.sessionId;
    const { messages = [] } = sessions.find(({ id }) => id === child) ?? {};
    return addUsage(
      sum,
      usageIn(
        messages.flatMap(message => parse(message).parts),
        sessions,
      ),
    );
  }, NO_USAGE);
}

function endOf(last: AssistantMessage | undefined, usage: Usage): TurnEvent {
  const { error, finish, structured } = last ?? {};
  if (error && error.name !== 'MessageAbortedError') {
    // Not the provider's words, which may quote a key.
    return {
      type: 'error',
      failure: { kind: 'model', message: `The model call failed with ${error.name}.` },
    };
  }
  if (error || !finish || (finish === 'tool-calls' && structured === undefined)) {
    return { type: 'error', failure: ABORTED };
  }
  const output =
    structured === undefined ? undefined : { json: JSON.stringify(structured), usage: NO_USAGE };
  return { type: 'finish', reason: output ? 'stop' : finish, usage, redriven: false, output };
}
