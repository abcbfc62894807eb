// One request's share of a chat. It may be killed at any line: the next one finds out from the session
// what has happened, so nothing is lost or done twice.
import { setTimeout as sleep } from 'node:timers/promises';
import { rewind } from '@ai-sdk/harness-opencode-stdio';
import type { HarnessAgentSession } from '@ai-sdk/harness/agent';
import { messageOf } from '../shared/errors.ts';
import { isRun, type Command } from '../shared/protocol.ts';
import { openSession, type Agent, type TurnResult } from './agent.ts';
import { ChatPicture } from './chat-picture.ts';
import { POLL_MS, saveChat, setStop, wantsStop, type Chat } from './chat-store.ts';
import { findSandbox } from './sandboxes.ts';
import { readSettings } from './settings.ts';

const TRIES_OF_A_RUN = 3;

type Answers = Omit<Parameters<Agent['continueStream']>[0], 'session'>;

/** Call it with the chat's lock. A failure is stored with the chat, and thrown too. */
export async function runSlice(
  chat: Chat,
  command: Command,
  isInTime: () => boolean,
): Promise<void> {
  const failures = (chat.failures ?? 0) + 1;
  try {
    await assertHasSandbox(chat);
    const { agent, session } = await openSession(chat.id);
    try {
      delete chat.error;
      delete chat.failures;
      await new Slice(chat, agent, session, isInTime).run(command);
    } finally {
      await session.detach();
    }
  } catch (error) {
    // A run's step is retried. In a chat, the next command finds any turn that is still running.
    const outcome =
      isRun(chat.id) && failures < TRIES_OF_A_RUN
        ? { failures }
        : { error: messageOf(error), turn: 'idle', unsent: undefined };
    await saveChat(Object.assign(chat, outcome));
    throw error;
  }
}

/** A new sandbox would have an empty history, and the chat would be rebuilt from that. */
async function assertHasSandbox({ id, messages, orphans = [], isUnchecked }: Chat): Promise<void> {
  const hasTurns =
    !isUnchecked && messages.slice(orphans.length).some(({ role }) => role === 'assistant');
  if (!hasTurns || (await findSandbox(readSettings(), id))) return;
  throw new Error(
    "This chat's sandbox is gone, or was made with another WEB_ISOLATION or WEB_DATA_DIR. Start the app as before, or start a new chat.",
  );
}

class Slice {
  readonly #chat: Chat;
  readonly #agent: Agent;
  readonly #session: HarnessAgentSession;
  readonly #isInTime: () => boolean;
  readonly #picture: ChatPicture;
  readonly #stop = new AbortController();
  #streamError: unknown;

  constructor(chat: Chat, agent: Agent, session: HarnessAgentSession, isInTime: () => boolean) {
    this.#chat = chat;
    this.#agent = agent;
    this.#session = session;
    this.#isInTime = isInTime;
    this.#picture = new ChatPicture(chat, session);
  }

  async run(command: Command): Promise<void> {
    const [chat, agent, session, picture] = [this.#chat, this.#agent, this.#session, this.#picture];
    const options = { session, abortSignal: this.#stop.signal };
    if (command.type === 'undo') await rewind({ session, turnId: command.turnId });
    if (await wantsStop(chat.id)) this.#stop.abort();
    await picture.read();

    // A running turn comes again from its start, up to the approval or question that it waits for.
    if (session.hasUnfinishedTurn() && !(await this.#follow(await agent.continueStream(options))))
      return;
    const answers = session.hasUnfinishedTurn() && this.#answersIn(command);
    if (answers) {
      picture.live.approvalIds.clear();
      if (!(await this.#follow(await agent.continueStream({ ...options, ...answers })))) return;
    }
    if (chat.unsent && !session.hasUnfinishedTurn() && !this.#stop.signal.aborted) {
      const { prompt } = chat.unsent;
      chat.unsent.turnsBefore = picture.turns.length;
      await saveChat(chat);
      if (!(await this.#follow(await agent.stream({ ...options, prompt })))) return;
    }

    await picture.read();
    // An error that the history does not have came before the turn, or cut this request off from it.
    const isWaiting = session.hasUnfinishedTurn();
    if (this.#streamError && (chat.unsent || picture.turns.at(-1)?.status === 'running'))
      throw this.#streamError;
    if (!isWaiting) await setStop(chat.id, false);
    if (chat.unsent && !isWaiting) {
      // Without a new picture, so that the prompt stays on the page.
      const error = 'Stopped before the prompt was sent.';
      return saveChat(Object.assign(chat, { error, turn: 'idle', unsent: undefined }));
    }
    chat.turn = isWaiting ? 'waiting' : 'idle';
    await picture.save();
  }

  /** Gives `false` if time ran out before the turn ended or paused. */
  async #follow(result: TurnResult): Promise<boolean> {
    const read = async (): Promise<true> => {
      for await (const part of result.fullStream) {
        if (part.type === 'error') this.#streamError = part.error;
        this.#picture.note(part);
      }
      return true;
    };
    const ended = read();
    do {
      if (await Promise.race([ended, sleep(POLL_MS, false)])) return true;
      if (await wantsStop(this.#chat.id)) this.#stop.abort();
      if (this.#picture.isStale) await this.#picture.save();
    } while (this.#isInTime());
    return false;
  }

  #answersIn(command: Command): Answers | undefined {
    if (command.type === 'approval') {
      const { approvalId, approved } = command;
      if (![...this.#picture.live.approvalIds.values()].includes(approvalId)) return undefined;
      return {
        toolApprovalContinuations: [{ type: 'tool-approval-response', approvalId, approved }],
      };
    }
    if (command.type !== 'answer') return undefined;
    const output = { type: 'json', value: command.output } as const;
    return {
      toolResultContinuations: [
        {
          type: 'tool-result',
          toolCallId: command.toolCallId,
          toolName: 'askUserQuestions',
          output,
        },
      ],
    };
  }
}
