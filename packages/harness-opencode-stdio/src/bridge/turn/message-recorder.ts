import type { TurnEventOf } from '../../protocol/turn-event.ts';
import type { OpenCodeError } from '../opencode/failures.ts';
import { rejectsInput } from '../opencode/rejections.ts';
import type { SessionLog } from '../store/session-log.ts';
import type { Turn } from '../store/session-state.ts';

/**
 * Records which of OpenCode's messages belong to a turn. Any other message is deleted before OpenCode
 * is next used. That is how a rewind works, and it also removes two kinds of harmful message:
 *
 * - OpenCode sends the whole history in every request, so input that a provider has rejected or
 *   refused once would fail every later turn.
 * - A compaction is a request in the history until it has its summary. OpenCode would take up a
 *   failed one at the next prompt, in that prompt's place.
 */
export class MessageRecorder {
  readonly #sessionLog: SessionLog;
  readonly #turn: Turn;
  #hasFileInPrompt: boolean;
  /** The messages that the provider first took in this run. An earlier turn that failed may have sent some. */
  readonly #accepted: string[] = [];
  readonly #compactionMessages: string[] = [];

  constructor(sessionLog: SessionLog, turn: Turn, { hasFile }: { hasFile: boolean }) {
    this.#sessionLog = sessionLog;
    this.#turn = turn;
    this.#hasFileInPrompt = hasFile;
  }

  /** OpenCode announces a message again at each update, also in later turns. */
  noteMessage(message: string, { isInput }: { isInput: boolean }): void {
    const { id: turn, conversation } = this.#turn;
    if (conversation.messages.has(message)) return;
    if (!isInput) return this.#sessionLog.note({ type: 'message-added', turn, message });
    this.#sessionLog.note({ type: 'input-sent', turn, message, hasFile: this.#hasFileInPrompt });
    this.#hasFileInPrompt = false;
  }

  /** A tool has returned a file, which makes its message input that the provider may reject. */
  noteFileResult(message: string): void {
    this.#sessionLog.note({ type: 'input-sent', turn: this.#turn.id, message, hasFile: true });
  }

  /** The model has begun to answer, so the provider has taken all that came before. */
  noteAccepted(): void {
    const { unacceptedMessages } = this.#turn.conversation;
    if (unacceptedMessages.size === 0) return;
    this.#accepted.push(...unacceptedMessages.keys());
    this.#sessionLog.note({ type: 'input-accepted', turn: this.#turn.id });
  }

  /** A refusal does not say whether it is about the prompt or a tool's result, so the whole turn goes. */
  dropRefused(): void {
    const own = [...this.#turn.conversation.messages].filter(([, turn]) => turn === this.#turn);
    this.#drop([...new Set([...this.#accepted, ...own.map(([message]) => message)])]);
  }

  /** Drops the messages that may have caused `error`. */
  dropRejected(error: OpenCodeError): void {
    const { unacceptedMessages } = this.#turn.conversation;
    const hasFile = [...unacceptedMessages.values()].includes(true);
    if (rejectsInput(error, { hasFile })) this.#drop([...unacceptedMessages.keys()]);
  }

  /** A compaction's request and summary count as dropped until `keepCompaction`. */
  noteCompactionMessage(message: string): void {
    if (this.#compactionMessages.includes(message)) return;
    this.#compactionMessages.push(message);
    this.#drop([message]);
  }

  /** Keeps a usable summary, with the requests for a compaction that came before it. */
  keepCompaction(summaryId: string, event: TurnEventOf<'compaction'>): void {
    const messages = this.#compactionMessages.splice(
      0,
      this.#compactionMessages.indexOf(summaryId) + 1,
    );
    this.#sessionLog.note({ type: 'compaction-finished', turn: this.#turn.id, event, messages });
  }

  #drop(messages: string[]): void {
    this.#sessionLog.note({ type: 'messages-dropped', turn: this.#turn.id, messages });
  }
}
