// What changes a chat. Each function resolves only once the session has the command.
import {
  abortTurn,
  redo,
  rewind,
  type RewindResult,
  type SessionStatus,
} from '@ai-sdk/harness-opencode-stdio';
import { textOf, titleOf } from '../shared/messages.ts';
import type { Answer, Move } from '../shared/protocol.ts';
import { loadChat, newChat, storage, withLock } from './chats.ts';
import { RequestError } from './http.ts';
import { findHead } from './project.ts';
import { endSandbox } from './sandboxes.ts';
import { attach, look, readMessages, type Attached, type Sighting } from './session.ts';
import { readSettings } from './settings.ts';

function ensure(condition: boolean, problem: string): void {
  if (!condition) throw new RequestError(409, problem);
}

function withSession<Result>(
  id: string,
  use: (attached: Attached) => Promise<Result>,
): Promise<Sighting & { result: Result }> {
  return withLock(id, async lock => {
    const chat = await loadChat(id);
    if (!chat) throw new RequestError(404, 'There is no such chat. Start a new one.');
    return attach(chat, lock, use);
  });
}

export function sendPrompt(id: string, prompt: string): Promise<Sighting> {
  return withLock(id, async lock => {
    const source = readSettings().repository;
    const chat = (await loadChat(id)) ?? {
      ...newChat(id),
      repository: source === undefined ? undefined : await findHead(source),
    };
    chat.title ||= titleOf(prompt);
    chat.updatedAt = Date.now();
    if (chat.turn === 'idle') chat.turn = 'running';
    return attach(chat, lock, async ({ agent, session, status, handOver }) => {
      ensure(status.state === 'idle', 'The last turn is not over.');
      await handOver(agent.stream({ session, prompt }));
      Object.assign(chat, { draft: undefined, canRedo: false });
    });
  });
}

function isOpen(answer: Answer, { waitingFor }: SessionStatus): boolean {
  return waitingFor.some(({ type, approvalId, toolCallId }) =>
    answer.type === 'approval'
      ? approvalId === answer.approvalId
      : type === 'question' && toolCallId === answer.toolCallId,
  );
}

export function sendAnswer(id: string, answer: Answer): Promise<Sighting> {
  return withSession(id, async ({ agent, session, status, handOver }) => {
    if (answer.type === 'approval') {
      ensure(isOpen(answer, status), 'This approval request is no longer open.');
      const { approvalId, approved, reason } = answer;
      const response = { type: 'tool-approval-response', approvalId, approved, reason } as const;
      await handOver(agent.continueStream({ session, toolApprovalContinuations: [response] }));
    } else {
      ensure(isOpen(answer, status), 'This question is no longer open.');
      const output = { type: 'json', value: answer.output } as const;
      const call = { toolCallId: answer.toolCallId, toolName: 'askUserQuestions' };
      const result = { type: 'tool-result', ...call, output } as const;
      await handOver(agent.continueStream({ session, toolResultContinuations: [result] }));
    }
  });
}

export async function undoOrRedo(id: string, move: Move): Promise<RewindResult> {
  const { result } = await withSession(id, async ({ session, status, chat }) => {
    ensure(status.state === 'idle', 'The last turn is not over.');
    const { dryRun, conflicts } = move;
    const options = {
      session,
      dryRun,
      force: conflicts === 'overwrite',
      keepConflicts: conflicts === 'keep',
    };
    if (move.type === 'redo') {
      const redone = await redo(options);
      if (!dryRun) Object.assign(chat, { draft: undefined, canRedo: false });
      return redone;
    }
    ensure(move.turnId === status.turnId, 'Only the last turn can be undone.');
    const [prompt] = await readMessages({ session }, status.total.turns - 1);
    const undone = await rewind({ ...options, turnId: move.turnId });
    if (!dryRun) Object.assign(chat, { draft: textOf(prompt), canRedo: true });
    return undone;
  });
  return result;
}

export async function stopTurn(id: string): Promise<void> {
  // From outside first, which works at once, and while the database is down.
  const sighting = await look(id);
  if (sighting) await abortTurn(sighting.target);
  // The lock waits for a prompt that is on its way, so that an early Stop ends that turn too.
  await withLock(id, async lock => {
    const chat = await loadChat(id);
    // Attaching would start OpenCode, and once a run's workflow has ended nobody would stop it again.
    if (!chat || (chat.isSettled && chat.turn === 'idle')) return;
    await attach(chat, lock, ({ session }) => abortTurn({ session }));
  });
}

export function deleteChat(id: string): Promise<void> {
  return withLock(id, async () => {
    await endSandbox(readSettings(), id, 'destroy');
    await storage().remove(id);
  });
}
