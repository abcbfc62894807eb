// The first release kept only its last journals, so its turns are rebuilt from OpenCode's history.
import type { AssistantMessage, Message, Part } from '@opencode-ai/sdk/v2/client';
import { once } from 'remeda';
import type { StoredSession, TurnRecord } from '../../protocol/history.ts';
import type { CallEvent, TurnEvent, Usage } from '../../protocol/turn-event.ts';
import type { PromptPart } from '../../protocol/turn-setup.ts';
import { addUsage, NO_USAGE } from '../../protocol/usage.ts';
import type { JournalIndex } from '../store/journal-index.ts';
import { describeCall, toToolCall } from '../opencode/tool-calls.ts';
import { describeOutcome } from '../tools/events.ts';
import { NATIVE_TOOLS, OUTPUT_TOOL } from '../../protocol/tool-catalogue.ts';
import { usageOf } from '../turn/translator.ts';
import { statusOf } from './turn-record.ts';

/** How the messages begin that the adapter itself sends within a turn. */
const OWN_MESSAGE = /^(The environment was restarted while|Give your final answer now, through)/;

export type RebuiltTurn = TurnRecord & { messageId: string };

type Results = Map<string, TurnEvent>;

interface Entry {
  id: string;
  info: Message;
  parts: Part[];
}

/** `messages` are those of the conversation that came before this release's first turn. */
export function rebuildTurns(
  messages: StoredSession['messages'],
  sessions: StoredSession[],
  journals: JournalIndex,
): RebuiltTurn[] {
  const journalled = once(() => readResults(journals));
  const turns: {
    messageId: string;
    prompt: PromptPart[];
    events: TurnEvent[];
    usage: Usage;
    last?: AssistantMessage;
  }[] = [];
  for (const { id, info, parts } of messages.map(parse)) {
    const turn = turns.at(-1);
    if (info.role === 'assistant') {
      if (!turn) continue;
      turn.usage = addUsage(turn.usage, usageIn(parts, sessions));
      if (info.summary) continue;
      turn.events.push(...parts.flatMap(part => toEvents(part, journalled)), {
        type: 'step-end',
        reason: info.finish ?? 'other',
        usage: NO_USAGE,
      });
      turn.last = info;
      continue;
    }
    const prompt = parts.flatMap(toPromptPart);
    const text = prompt.flatMap(part => (part.type === 'text' ? part.text : [])).join('\n');
    if (prompt.length === 0 || OWN_MESSAGE.test(text)) continue;
    // A message that came while a response was under way has steered that turn.
    if (turn && info.time.created < (turn.last?.time.completed ?? 0))
      turn.events.push({ type: 'steer', text });
    else turns.push({ messageId: id, prompt, events: [], usage: NO_USAGE });
  }
  return turns.map(({ last, ...turn }) => {
    const end = endOf(last, turn.usage);
    return {
      ...turn,
      id: turn.messageId,
      status: statusOf(end, false),
      events: [...turn.events, end],
    };
  });
}

function parse({ id, data, parts }: StoredSession['messages'][number]): Entry {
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

const keyOf = ({ callId, input }: CallEvent): string => `${callId} ${input}`;

/** A call that got its result after its OpenCode had ended has that result only in the journal. */
function readResults(journals: JournalIndex): Results {
  const results: Results = new Map();
  for (const turn of journals.recent) {
    const late: Results = new Map();
    const open = new Map<string, CallEvent>();
    let interrupted = new Map<string, CallEvent>();
    const { version } = journals.read(turn, event => {
      if (event.type === 'redrive') interrupted = new Map(open);
      if (event.type === 'call') open.set(event.callId, event);
      if (event.type !== 'result') return;
      const call = interrupted.get(event.callId);
      if (call) late.set(keyOf(call), event);
      for (const calls of [open, interrupted]) calls.delete(event.callId);
    });
    if (version === 1) for (const [key, result] of late) results.set(key, result);
  }
  return results;
}

function toEvents(part: Part, journalled: () => Results): TurnEvent[] {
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
  return [call, outcome.length > 0 ? outcome : (journalled().get(keyOf(call)) ?? [])].flat();
}

function usageIn(parts: Part[], sessions: StoredSession[]): Usage {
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
    return { type: 'error', failure: { kind: 'aborted', message: 'The turn was aborted.' } };
  }
  const output =
    structured === undefined ? undefined : { json: JSON.stringify(structured), usage: NO_USAGE };
  return { type: 'finish', reason: output ? 'stop' : finish, usage, redriven: false, output };
}
