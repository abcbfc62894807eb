// What each request means for a chat.
import { isToolUIPart } from 'ai';
import { isRun, type Command } from '../shared/protocol.ts';
import {
  loadChat,
  newChat,
  removeChat,
  saveChat,
  setStop,
  titleOf,
  within,
  withLock,
  type Chat,
} from './chat-store.ts';
import { RequestError } from './http.ts';
import { runSlice } from './run-slice.ts';
import { endSandbox } from './sandboxes.ts';
import { readSettings } from './settings.ts';
import { toPrompt, UNSENT_ID } from './to-messages.ts';

/** Longer than OpenCode takes to start, or a dead server's lock to go stale. */
const LOCK_WAIT_MS = 20_000;

async function withChat(id: string, use: () => Promise<void>): Promise<void> {
  if (!(await withLock(id, within(LOCK_WAIT_MS), use)))
    throw new RequestError(409, 'The chat is busy. Try again in a moment.');
}

function addPrompt(chat: Chat, prompt: string): Chat {
  const messages = [
    ...chat.messages.filter(({ id }) => id !== UNSENT_ID),
    toPrompt('unsent', prompt),
  ];
  return {
    ...chat,
    messages,
    title: titleOf(messages),
    turn: 'running',
    error: undefined,
    unsent: { prompt },
  };
}

export async function createRun(id: string, prompt: string): Promise<void> {
  const isMissing = async (): Promise<boolean> => !(await loadChat(id));
  const isPatient = within(LOCK_WAIT_MS);
  await withLock(
    id,
    async () => isPatient() && isMissing(),
    async () => {
      if (await isMissing()) await saveChat(addPrompt(newChat(id), prompt));
    },
  );
}

/** Stores the command, calls `onAccepted`, and then works on the turn for one slice of time. */
export async function applyCommand(
  id: string,
  command: Command,
  onAccepted: () => void,
): Promise<void> {
  const isInTime = within(readSettings().chatSliceMs);
  if (command.type === 'follow') {
    onAccepted();
    return follow(id, isInTime);
  }
  const load = async (): Promise<Chat> => assertFits(command, (await loadChat(id)) ?? newChat(id));
  // Also before the lock, which a running turn keeps.
  await load();
  await withChat(id, async () => {
    const stored = await load();
    const chat: Chat =
      command.type === 'prompt'
        ? addPrompt(stored, command.prompt)
        : { ...stored, turn: 'running' };
    await setStop(id, false);
    await saveChat(chat);
    onAccepted();
    await runSlice(chat, command, isInTime);
  });
}

/** Takes the turn over as soon as nobody else follows it. */
export async function follow(id: string, isInTime: () => boolean): Promise<void> {
  const isRunning = async (): Promise<boolean> => (await loadChat(id))?.turn === 'running';
  await withLock(
    id,
    async () => isInTime() && isRunning(),
    async () => {
      const chat = await loadChat(id);
      if (chat?.turn !== 'running') return;
      if (isRun(id)) chat.slices.push({ number: chat.slices.length + 1, pid: process.pid });
      await saveChat(chat);
      await runSlice(chat, { type: 'follow' }, isInTime);
    },
  );
}

export async function followWhile(id: string, isWanted: () => boolean): Promise<void> {
  // The turn's own caps bound this loop.
  while (isWanted() && (await loadChat(id))?.turn === 'running')
    await follow(id, within(readSettings().chatSliceMs));
}

export async function stopTurn(id: string): Promise<void> {
  if (((await loadChat(id))?.turn ?? 'idle') === 'idle') return;
  await setStop(id, true);
  await withChat(id, async () => {
    const chat = await loadChat(id);
    if (chat && chat.turn !== 'idle')
      await runSlice(chat, { type: 'follow' }, within(LOCK_WAIT_MS));
  });
}

export async function deleteChat(id: string): Promise<void> {
  await setStop(id, true);
  await withChat(id, async () => {
    await endSandbox(readSettings(), id, 'destroy');
    await removeChat(id);
  });
}

function assertFits(command: Command, chat: Chat): Chat {
  const reply = chat.messages.at(-1);
  const open = chat.turn === 'waiting' ? (reply?.parts.filter(isToolUIPart) ?? []) : [];
  const ensure = (condition: boolean, problem: string): void => {
    if (!condition) throw new RequestError(409, problem);
  };
  if (command.type === 'approval') {
    ensure(
      open.some(
        part => part.state === 'approval-requested' && part.approval.id === command.approvalId,
      ),
      'This approval request is no longer open.',
    );
  } else if (command.type === 'answer') {
    ensure(
      open.some(part => part.state === 'input-available' && part.toolCallId === command.toolCallId),
      'This question is no longer open.',
    );
  } else {
    ensure(chat.turn === 'idle', 'The last turn is not over.');
    ensure(
      command.type !== 'undo' || command.turnId === reply?.id,
      'Only the last turn can be undone.',
    );
  }
  return chat;
}
