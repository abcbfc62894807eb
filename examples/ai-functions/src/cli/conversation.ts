// Decides what a command line with a real model comes to: a task, a chat, or following a task.
import type { Invocation } from './agent.ts';
import { hasCap } from './background/cap.ts';
import { followTask, hasTaskToFollow, type Follower } from './background/follow.ts';
import { removeLog } from './background/log.ts';
import { startInBackground } from './background/start.ts';
import { chat, showLastTurn } from './chat.ts';
import { EXIT, UsageError } from './exit-codes.ts';
import type { Options } from './flags/options.ts';
import { runPrompt } from './foreground.ts';
import { readPrompt } from './input/piped.ts';
import { openTerminal } from './input/terminal.ts';
import { withSpinner } from './output/spinner.ts';
import { createAndLock, hostSession } from './sessions/host.ts';
import { lock } from './sessions/lock.ts';
import {
  announce,
  assertHasModel,
  confirmUnconfined,
  planNewSession,
  withFlags,
} from './sessions/plan.ts';
import { isUnfinished, type SessionRecord } from './sessions/record.ts';
import { findSession, loadSession } from './sessions/store.ts';
import { titleOf } from './turn.ts';

export async function runConversation(invocation: Invocation): Promise<number> {
  const { options, interrupts } = invocation;
  const saved = options.resume ? await loadSession(findSession(options.resume)) : undefined;
  const canFollow = saved !== undefined && hasTaskToFollow(saved);
  const prompt = await readPrompt(invocation, { isOptional: canFollow });
  const user = { ...invocation, terminal: openTerminal(interrupts) };
  try {
    return await (canFollow && !prompt
      ? followThenChat(user, saved)
      : startTurns(user, { prompt, sessionId: saved?.sessionId }));
  } finally {
    user.terminal?.close();
  }
}

async function followThenChat(user: Follower, saved: SessionRecord): Promise<number> {
  const { options, reporter, terminal, interrupts } = user;
  const { sessionId } = saved;
  if (isUnfinished(saved)) assertKeepsSettings(options, saved);
  else if (options.background) throw new UsageError(NEEDS_PROMPT);
  await announce(saved, reporter);
  const code = await followTask(user, saved);
  if (options.background && code === EXIT.ok) return code;

  const isOver = !interrupts.signal.aborted && !isUnfinished(await loadSession(sessionId));
  if (saved.isScripted) return code;
  if (isOver && terminal && process.stdin.isTTY && !options.background)
    return startTurns(user, { sessionId, wasFollowed: true });
  reporter.report({ type: 'saved', sessionId });
  return code;
}

const NEEDS_PROMPT = '--background needs a prompt. Pass one as an argument or on stdin.';

/** One prompt, here or in the background, or else a chat. */
async function startTurns(
  user: Follower,
  start: { prompt?: string; sessionId?: string; wasFollowed?: boolean },
): Promise<number> {
  const { options, reporter, terminal, interrupts } = user;
  const { prompt, sessionId, wasFollowed } = start;
  const { signal } = interrupts;
  if (!prompt && options.background) throw new UsageError(NEEDS_PROMPT);
  if (!prompt && !terminal)
    throw new UsageError(
      'A chat needs stderr on a terminal. Pass a prompt, or do not redirect it.',
    );

  const onStop = (): void => interrupts.quit('SIGTERM');
  const resumedLock = sessionId === undefined ? undefined : lock(sessionId, onStop);
  const saved = sessionId === undefined ? undefined : await loadSession(sessionId);
  if (saved?.isScripted)
    throw new UsageError("The demo's scripted model knows one task only. Start a new session.");
  let record = saved ? withFlags(options, saved) : await planNewSession(options);
  assertHasModel(record);
  if (!wasFollowed) await announce(record, reporter);
  record = await confirmUnconfined(record, { options, terminal, signal });
  if (prompt) record = { ...record, state: 'running', title: record.title ?? titleOf(prompt) };
  else terminal?.hold();
  const held = resumedLock ?? (await createAndLock(record, onStop));

  if (prompt && options.background)
    return startInBackground(user, { record, saved, task: { prompt } }, held);
  await removeLog(record.sessionId);
  const host = { reporter, signal, whileStarting: withSpinner };
  return hostSession(host, { record, saved }, async context => {
    if (prompt || !terminal) return runPrompt(context, prompt ?? '', { terminal, signal });
    if (!wasFollowed) await showLastTurn(context);
    return chat(context, terminal, interrupts);
  });
}

/** Only a turn with no cap can be given one, in place of the default that it would get. */
function assertKeepsSettings(options: Options, saved: SessionRecord): void {
  const caps = hasCap(saved.flags) ? (['max-cost', 'max-steps'] as const) : [];
  const names = ['model', 'allow', 'ask', 'deny', 'network', 'forward-key', ...caps] as const;
  const given = names.find(name => options[name] !== undefined);
  if (given) {
    throw new UsageError(
      `An unfinished turn keeps the settings that it began with. Leave out --${given}, or add a prompt to start a new turn.`,
    );
  }
}
