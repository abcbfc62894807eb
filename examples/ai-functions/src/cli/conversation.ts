import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { hasKey, KEY_ADVICE } from '../lib/keys.ts';
import { bestIsolation } from '../lib/machine.ts';
import { createScratchProject } from '../lib/scratch-project.ts';
import { openSession, type Invocation, type SessionPlan } from './agent.ts';
import { chat } from './chat.ts';
import { UsageError } from './exit-codes.ts';
import { readPrompt } from './input/piped.ts';
import { openTerminal } from './input/terminal.ts';
import type { Options } from './options.ts';
import {
  findSession,
  loadSession,
  markInUse,
  removeSession,
  savedAt,
  saveSession,
  sessionDirectory,
} from './session-store.ts';
import { runTurn, type TurnContext } from './turn.ts';

/** One prompt, or a chat, with a real model. The session is saved however it ends. */
export async function runConversation(invocation: Invocation): Promise<number> {
  const { options, reporter, interrupts } = invocation;
  const prompt = await readPrompt(invocation);
  const terminal = openTerminal(interrupts);
  try {
    if (!prompt && !terminal)
      throw new UsageError(
        'A chat needs stderr on a terminal. Pass a prompt, or do not redirect it.',
      );
    if (!prompt) terminal?.hold();
    const saved = options.resume ? await loadSession(findSession(options.resume)) : undefined;
    if (saved) await markInUse(saved.sessionId);
    const plan = await planSession(options, saved);
    const open = await openSession(invocation, plan).catch(async (error: unknown) => {
      if (!saved) await removeSession(plan.sessionId);
      throw error;
    });
    const context: TurnContext = {
      ...open,
      reporter,
      terminal,
      allowed: new Set(plan.allowed),
      prompts: [],
    };
    try {
      return await (terminal && !prompt
        ? chat(context, terminal, interrupts)
        : runTurn(context, prompt ?? '', interrupts.signal));
    } finally {
      await leave(context, plan, saved);
    }
  } finally {
    terminal?.close();
  }
}

/** A start in which the model never answered, as with a mistyped `--model`, leaves things as they were. */
async function leave(
  { session, reporter, allowed, prompts }: TurnContext,
  plan: SessionPlan,
  saved: SessionPlan | undefined,
): Promise<void> {
  const [first] = prompts;
  if (first !== undefined) {
    const title = plan.title ?? first.replaceAll(/\s+/g, ' ').slice(0, 60).toWellFormed();
    await saveSession({ ...plan, title, allowed: [...allowed], resumeFrom: await session.stop() });
  } else if (saved) {
    await saveSession({ ...saved, resumeFrom: await session.stop() }, savedAt(saved.sessionId));
  } else {
    await session.destroy();
    return removeSession(plan.sessionId);
  }
  reporter.report({ type: 'saved', sessionId: plan.sessionId });
}

async function planSession(options: Options, saved: SessionPlan | undefined): Promise<SessionPlan> {
  const model = options.model ?? saved?.model;
  // A named model may be of any provider, and the adapter knows which key that needs.
  if (!model && !hasKey()) {
    throw new UsageError(`This needs a real model: ${KEY_ADVICE}. Plain npm start needs no key.`);
  }
  if (saved) return { ...saved, model };

  const sessionId = randomBytes(4).toString('hex');
  const project = options.dir
    ? findProject(options.dir)
    : await createScratchProject(sessionDirectory(sessionId));
  return {
    sessionId,
    project,
    model,
    isolation: await bestIsolation(),
    install: !options['no-install'],
  };
}

function findProject(dir: string): string {
  // npm runs scripts in the package's root, and keeps the user's own directory in INIT_CWD.
  const project = resolve(process.env.INIT_CWD ?? '', dir);
  if (statSync(project, { throwIfNoEntry: false })?.isDirectory()) return project;
  throw new UsageError(`${project} is not a directory. Create it or correct --dir.`);
}
