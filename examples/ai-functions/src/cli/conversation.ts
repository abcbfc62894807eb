import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { hasKey, KEY_ADVICE } from '../lib/keys.ts';
import { bestIsolation } from '../lib/machine.ts';
import { createScratchProject } from '../lib/scratch-project.ts';
import { openSession, type Invocation, type SessionPlan } from './agent.ts';
import { EXIT, UsageError } from './exit-codes.ts';
import { openTerminal, type Terminal } from './input/terminal.ts';
import type { Interrupts } from './interrupts.ts';
import type { Options } from './options.ts';
import { loadSession, saveSession, sessionDirectory } from './session-store.ts';
import { runTurn, type TurnContext } from './turn.ts';

/** One prompt, or a chat, with a real model. The session is saved however it ends. */
export async function runConversation(invocation: Invocation): Promise<number> {
  const { options, reporter, interrupts } = invocation;
  const terminal = openTerminal(interrupts);
  try {
    const converse = chooseMode(invocation, terminal);
    const plan = await planSession(options);
    const open = await openSession(invocation, plan);
    try {
      return await converse({ ...open, reporter, terminal });
    } finally {
      await saveSession({ ...plan, resumeFrom: await open.session.stop() });
      reporter.report({ type: 'saved', sessionId: plan.sessionId });
    }
  } finally {
    terminal?.close();
  }
}

function chooseMode(
  { options: { prompt }, interrupts }: Invocation,
  terminal: Terminal | undefined,
): (context: TurnContext) => Promise<number> {
  if (prompt) return context => runTurn(context, prompt, interrupts.signal);
  if (terminal) return context => chat(context, terminal, interrupts);
  throw new UsageError('A chat needs stderr on a terminal. Pass a prompt, or do not redirect it.');
}

async function chat(
  context: TurnContext,
  terminal: Terminal,
  interrupts: Interrupts,
): Promise<number> {
  process.stderr.write('Ctrl-C stops a turn. Ctrl-D leaves.\n');
  for (;;) {
    const prompt = await terminal.ask('> ', interrupts.signal, { recall: true });
    if (prompt === undefined) return EXIT.ok;
    if (prompt === '') continue;
    await interrupts
      .contain(signal => runTurn(context, prompt, signal))
      .catch((error: unknown) => context.reporter.report({ type: 'error', error }));
  }
}

async function planSession(options: Options): Promise<SessionPlan> {
  const saved = options.resume ? await loadSession(options.resume) : undefined;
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
