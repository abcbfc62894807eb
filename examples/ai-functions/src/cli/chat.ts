import { once } from 'node:events';
import { OpenCodeStdioSettingsError, readHistory } from '@ai-sdk/harness-opencode-stdio';
import { showDiff, WHY_UNRECORDED } from './diff.ts';
import { EXIT } from './exit-codes.ts';
import { runPrompt } from './foreground.ts';
import type { Terminal } from './input/terminal.ts';
import type { Interrupts } from './interrupts.ts';
import { textOf } from './output/describe.ts';
import type { SessionContext } from './turn.ts';
import { redoTurn, undoTurn } from './undo.ts';

const HELP = `/diff      Show what the agent has changed in this session
/undo      Take back the last turn and its changes. It lists them first, and keeps your own edits
/redo      Bring back what /undo took. With "force", either one overwrites your edits
/compact   Summarise the conversation, to make room. Text after it says what to keep
/help      Show this text
/exit      Leave, as Ctrl-D does
Ctrl-C stops a turn, or clears the line.`;

export async function chat(
  context: SessionContext,
  terminal: Terminal,
  interrupts: Interrupts,
): Promise<number> {
  const { reporter } = context;
  reporter.report({
    type: 'notice',
    message: '/help lists the commands. Ctrl-C stops a turn. Ctrl-D leaves.',
  });
  while (!interrupts.signal.aborted) {
    const line = await terminal.ask('> ', interrupts.signal, { isChat: true });
    // A path such as /etc/hosts is a prompt.
    const [, name, rest = ''] = /^\/([a-z]+)(?: +(.*))?$/.exec(line ?? '') ?? [];
    if (line === undefined || (name === 'exit' && !rest)) break;
    if (line === '') continue;
    const work = interrupts.contain<unknown>(signal =>
      name
        ? runCommand(context, name, { rest, terminal, signal })
        : runPrompt(context, line, { terminal, signal }),
    );
    await work.catch((error: unknown) => reporter.report({ type: 'error', error }));
  }
  return EXIT.ok;
}

async function runCommand(
  context: SessionContext,
  name: string,
  command: { rest: string; terminal: Terminal; signal: AbortSignal },
): Promise<void> {
  const { session, reporter, tracksChanges } = context;
  const { rest, signal } = command;
  const say = (message: string): void => reporter.report({ type: 'notice', message });
  if (['diff', 'help', 'exit'].includes(name) && rest)
    throw new Error(`/${name} takes nothing after it. Leave out "${rest}".`);
  if (['diff', 'undo', 'redo'].includes(name) && !tracksChanges)
    throw new Error(`/${name} needs git. Install it, and start again.`);
  switch (name) {
    case 'help':
      return say(HELP);
    case 'diff':
      return showDiff(context);
    case 'undo':
      return say(await undoTurn(context, command).catch(explainUntracked));
    case 'redo':
      return say(await redoTurn(context, command));
    case 'compact':
      say('Compacting…');
      // A compaction takes no signal.
      await Promise.race([session.compact(rest || undefined), once(signal, 'abort')]);
      return say(
        signal.aborted ? 'The compaction goes on, and the next turn waits for it.' : 'Compacted.',
      );
    default:
      throw new Error(`There is no command /${name}. See /help.`);
  }
}

function explainUntracked(cause: unknown): never {
  if (!OpenCodeStdioSettingsError.isInstance(cause)) throw cause;
  throw new Error(`The last turn cannot be undone. ${WHY_UNRECORDED}`, { cause });
}

export async function showLastTurn({ session, reporter }: SessionContext): Promise<void> {
  const turns = await readHistory({ session });
  const last = turns.at(-1);
  if (!last) return;
  const reply = last.error ?? textOf(last.messages.findLast(({ role }) => role === 'assistant'));
  reporter.report({
    type: 'recap',
    turns: turns.length,
    status: last.status,
    prompt: textOf(last.messages[0]),
    reply,
  });
}
