import type { RewindResult } from '../../protocol/changes.ts';
import type { TurnRecord } from '../../protocol/history.ts';
import type { TurnEventOf, Usage } from '../../protocol/turn-event.ts';
import { addUsage, NO_USAGE } from '../../protocol/usage.ts';
import type { Fingerprint } from '../../protocol/fingerprint.ts';
import type { Move, RecordOf, SessionRecord, TurnEnd } from './session-record.ts';
import type { Span } from './span.ts';

export interface Turn {
  readonly id: string;
  readonly conversation: Conversation;
  /** The turn before this one in the history. */
  parent?: Turn;
  isRewound: boolean;
  end?: TurnEnd;
  lateUsage: Usage;
  /** Whether its prompt has reached OpenCode, so that it may have changed files. */
  hasMessages: boolean;
  /** When its tools ran. A turn that ran without `trackChanges` has no such list. */
  spans?: Span[];
}

/** A session has one conversation for each time that its id was started afresh. */
export interface Conversation {
  readonly id: string;
  openCodeSessionId?: string;
  /** The chain of turns that ends at the head, oldest first. */
  turns: Turn[];
  queuedTurns: Turn[];
  /** The turn of each message in OpenCode's history, or `undefined` for a message that was dropped. */
  readonly messages: Map<string, Turn | undefined>;
  /** Rises whenever OpenCode's history comes to hold messages that the model must no longer see. */
  revision: number;
  /** The messages that the provider has not been seen to take yet, and whether each holds a file. */
  readonly unacceptedMessages: Map<string, boolean>;
  unreportedCompactions: { turn: Turn; usage: Usage; event?: TurnEventOf<'compaction'> }[];
  /** Files that a rewind or an import had begun to change, and that must be changed back. */
  unfinishedMove?: Move;
  /** The rewinds that can still be redone, each with the head before it, oldest first. */
  rewinds: { head: Turn | undefined; move: string | undefined }[];
  /** Whether the disk may still hold journals or snapshots of turns that were rewound. */
  hasRewoundData: boolean;
  /** Whether the last turn left processes running in the background. */
  hasBackgroundProcesses: boolean;
  /** The last rewind, redo or import. A host sends it again if the daemon dies before acknowledging it. */
  lastCommand?: { id?: string; result?: RewindResult };
}

/** Where a session stands. It follows from the log's records alone, so any daemon can rebuild it. */
export class SessionState {
  /** The host that attached last. */
  host: string | undefined;
  readonly conversations: Map<string, Conversation> = new Map();
  readonly turns: Map<string, Turn> = new Map();
  readonly fingerprints: Fingerprint[] = [];
  /** The turn that was prompted last. A prompt ends the turn before it, so no other can be unfinished. */
  latestTurn: Turn | undefined;

  get unfinishedTurn(): Turn | undefined {
    return this.latestTurn?.end ? undefined : this.latestTurn;
  }

  /** The conversation that a caller with no lifecycle state means: the newest that has been used. */
  get newestConversation(): Conversation | undefined {
    const all = [...this.conversations.values()];
    return (
      all.findLast(it => it.openCodeSessionId ?? it.turns[0] ?? it.queuedTurns[0]) ?? all.at(-1)
    );
  }

  /** The turn that was prompted last, if it is in this conversation's history. */
  latestTurnIn(conversation: Conversation): Turn | undefined {
    const turn = this.latestTurn;
    return turn?.conversation === conversation && !turn.isRewound ? turn : undefined;
  }

  apply(record: SessionRecord): void {
    if (record.type === 'secret-given') this.fingerprints.push(record.fingerprint);
    else if ('conversation' in record) this.#applyToConversation(record);
    else applyToTurn(this.turn(record.turn), record);
  }

  turn(id: string): Turn {
    const turn = this.turns.get(id);
    if (!turn) throw new Error(`a record names the unknown turn ${id}`);
    return turn;
  }

  /** Gives the conversation with this id, and creates an empty one if there is none. */
  conversation(id: string): Conversation {
    const conversation = this.conversations.get(id) ?? {
      id,
      turns: [],
      queuedTurns: [],
      messages: new Map(),
      revision: 0,
      unacceptedMessages: new Map(),
      unreportedCompactions: [],
      rewinds: [],
      hasRewoundData: false,
      hasBackgroundProcesses: false,
    };
    this.conversations.set(id, conversation);
    return conversation;
  }

  #applyToConversation(record: Extract<SessionRecord, { conversation: string }>): void {
    const conversation = this.conversation(record.conversation);
    switch (record.type) {
      case 'host-attached':
        this.host = record.host;
        return;
      case 'opencode-session-created':
        conversation.openCodeSessionId = record.openCodeSessionId;
        return;
      case 'background-changed':
        conversation.hasBackgroundProcesses = record.isRunning;
        return;
      case 'turn-queued':
        this.latestTurn = this.#addTurn(record.turn, conversation);
        conversation.queuedTurns.push(this.latestTurn);
        return;
      case 'move-started':
        conversation.unfinishedMove = record.move;
        return;
      case 'move-undone':
        conversation.unfinishedMove = undefined;
        return;
      case 'rewound-deleted':
        conversation.rewinds = [];
        conversation.hasRewoundData = false;
        return;
      case 'head-moved':
        if (record.isRedo) conversation.rewinds.pop();
        else conversation.rewinds.push({ head: conversation.turns.at(-1), move: record.move });
        conversation.hasRewoundData = true;
        return moveHead(conversation, record.head ? this.turn(record.head) : undefined, record);
      case 'turns-imported':
        return this.#import(conversation, record);
    }
  }

  #import(conversation: Conversation, record: RecordOf<'turns-imported'>): void {
    conversation.openCodeSessionId = record.openCodeSessionId;
    conversation.unacceptedMessages.clear();
    conversation.rewinds = [];
    let head: Turn | undefined;
    for (const { id, messages, isLatest, ...fields } of record.turns) {
      const turn = Object.assign(this.#addTurn(id, conversation), fields, { parent: head });
      for (const message of messages) addMessage(turn, message);
      if (isLatest) this.latestTurn = turn;
      if (!turn.isRewound) head = turn;
    }
    moveHead(conversation, head, record);
  }

  #addTurn(id: string, conversation: Conversation): Turn {
    const turn = { id, conversation, isRewound: false, lateUsage: NO_USAGE, hasMessages: false };
    this.turns.set(id, turn);
    return turn;
  }
}

function applyToTurn(
  turn: Turn,
  record: Extract<Exclude<SessionRecord, { conversation: string }>, { turn: string }>,
): void {
  const { conversation } = turn;
  switch (record.type) {
    case 'turn-started':
      turn.parent = conversation.turns.at(-1);
      conversation.turns.push(turn);
      conversation.rewinds = [];
      conversation.queuedTurns = conversation.queuedTurns.filter(other => other !== turn);
      return;
    case 'turn-ended':
      turn.end = { failure: record.failure, usage: record.usage };
      return;
    case 'late-usage':
      turn.lateUsage = addUsage(turn.lateUsage, record.usage);
      return;
    case 'message-added':
      return addMessage(turn, record.message);
    case 'input-sent':
      conversation.unacceptedMessages.set(record.message, record.hasFile);
      return addMessage(turn, record.message);
    case 'input-accepted':
      return conversation.unacceptedMessages.clear();
    case 'messages-dropped':
      for (const message of record.messages) {
        conversation.messages.set(message, undefined);
        conversation.unacceptedMessages.delete(message);
      }
      conversation.revision++;
      return;
    case 'compaction-billed':
      conversation.unreportedCompactions.push({ turn, usage: record.usage });
      return;
    case 'compaction-finished':
      for (const message of record.messages) addMessage(turn, message);
      conversation.unreportedCompactions.push({ turn, usage: NO_USAGE, event: record.event });
      return;
    case 'compactions-reported':
      conversation.unreportedCompactions = [];
      return;
    case 'tracking-started':
      turn.spans = [];
      return;
    case 'span-started':
      turn.spans?.push({ ...record.span });
      return;
    case 'span-ended': {
      const span = turn.spans?.findLast(({ before }) => before);
      if (span) Object.assign(span, { after: record.after, isLate: record.isLate });
    }
  }
}

function addMessage(turn: Turn, message: string): void {
  turn.conversation.messages.set(message, turn);
  turn.hasMessages = true;
}

function moveHead(
  conversation: Conversation,
  head: Turn | undefined,
  { command, result }: { command?: string; result?: RewindResult },
): void {
  const chain: Turn[] = [];
  for (const turn of conversation.turns) turn.isRewound = true;
  for (let turn = head; turn; turn = turn.parent) {
    turn.isRewound = false;
    chain.push(turn);
  }
  conversation.turns = chain.reverse();
  conversation.revision++;
  conversation.unfinishedMove = undefined;
  conversation.lastCommand = { id: command, result };
}

export function statusOf({ end }: Turn): TurnRecord['status'] {
  if (!end) return 'running';
  if (!end.failure) return 'finished';
  return end.failure.kind === 'aborted' ? 'aborted' : 'failed';
}

/**
 * All that the provider has served for a turn. `journalled` is the usage in the turn's journal, which
 * counts while it runs. A compaction after the turn counts here until the next turn reports it.
 */
export function usageOf(turn: Turn, journalled: Usage): Usage {
  return turn.conversation.unreportedCompactions
    .flatMap(compaction => (compaction.turn === turn ? compaction.usage : []))
    .reduce(addUsage, addUsage(turn.end?.usage ?? journalled, turn.lateUsage));
}

/** Whether the model should still see a message of OpenCode's history. */
export function isKept({ messages }: Conversation, message: string): boolean {
  return messages.get(message)?.isRewound === false;
}
