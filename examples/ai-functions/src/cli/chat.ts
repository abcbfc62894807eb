import { once } from 'node:events';
import {
  OpenCodeStdioSettingsError,
  readChanges,
  readHistory,
  rewind,
} from '@ai-sdk/harness-opencode-stdio';
import type { ModelMessage } from 'ai';
import { EXIT } from './exit-codes.ts';
import type { Terminal } from './input/terminal.ts';
import type { Interrupts } from './interrupts.ts';
import { runTurn, type TurnContext } from './turn.ts';

const HELP = `/diff      Show what this session has changed
/undo      Take back the last turn and its changes. /undo force overwrites your own later edits
/compact   Summarise the conversation, to make room. Text after it says what to keep
/help      Show this text
/exit      Leave, as Ctrl-D does
Ctrl-C stops a turn, or clears the line.`;

export async function chat(
  context: TurnContext,
  terminal: Terminal,
  interrupts: Interrupts,
): Promise<number> {
  const { reporter } = context;
  await showLastTurn(context);
  reporter.report({
    type: 'notice',
    message: '/help lists the commands. Ctrl-C stops a turn. Ctrl-D leaves.',
  });
  while (!interrupts.signal.aborted) {
    const line = await terminal.ask('> ', interrupts.signal, { isChat: true });
    // A path such as /etc/hosts is a prompt.
    const [, name, rest = ''] = /^\/([a-z]+)(?: +(.*))?$/.exec(line ?? '') ?? [];
    if (line === undefined || name === 'exit') break;
    if (line === '') continue;
    const work = interrupts.contain<unknown>(signal =>
      name ? runCommand(context, name, rest, signal) : runTurn(context, line, signal),
    );
    await work.catch((error: unknown) => reporter.report({ type: 'error', error }));
  }
  return EXIT.ok;
}

async function runCommand(
  { session, reporter, tracksChanges }: TurnContext,
  name: string,
  rest: string,
  signal: AbortSignal,
): Promise<void> {
  const say = (message: string): void => reporter.report({ type: 'notice', message });
  if ((name === 'diff' || name === 'undo') && !tracksChanges)
    throw new Error(`/${name} needs git. Install it, and start again.`);
  switch (name) {
    case 'help':
      return say(HELP);
    case 'diff': {
      const { patch } = await readChanges({ session }).catch(explainUntracked);
      return patch ? reporter.report({ type: 'diff', patch }) : say('Nothing has changed.');
    }
    case 'undo': {
      const last = (await readHistory({ session })).at(-1);
      if (!last) return say('There is no turn to undo.');
      await rewind({ session, turnId: last.id, force: rest === 'force' }).catch(explainUntracked);
      return say(`Undone: ${textOf(last.messages[0]).split('\n')[0]}`);
    }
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
  throw new Error(
    'That ran without git or in an earlier version, so its changes were not recorded.',
    { cause },
  );
}

async function showLastTurn({ session, reporter }: TurnContext): Promise<void> {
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

function textOf(message: ModelMessage | undefined): string {
  const content = message?.content ?? '';
  return typeof content === 'string'
    ? content
    : content.map(part => (part.type === 'text' ? part.text : '')).join('');
}
