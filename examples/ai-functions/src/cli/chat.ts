import { readChanges, readHistory, rewind } from '@ai-sdk/harness-opencode-stdio';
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
    const work = name
      ? runCommand(context, name, rest)
      : interrupts.contain(signal => runTurn(context, line, signal));
    await work.catch((error: unknown) => reporter.report({ type: 'error', error }));
  }
  return EXIT.ok;
}

async function runCommand(
  { session, reporter, tracksChanges }: TurnContext,
  name: string,
  rest: string,
): Promise<void> {
  const say = (message: string): void => reporter.report({ type: 'notice', message });
  if ((name === 'diff' || name === 'undo') && !tracksChanges)
    throw new Error(`/${name} needs git. Install it, and start again.`);
  switch (name) {
    case 'help':
      return say(HELP);
    case 'diff': {
      const { patch } = await readChanges({ session });
      return patch ? reporter.report({ type: 'diff', patch }) : say('Nothing has changed.');
    }
    case 'undo': {
      const last = (await readHistory({ session })).at(-1);
      if (!last) return say('There is no turn to undo.');
      await rewind({ session, turnId: last.id, force: rest === 'force' });
      return say(`Undone: ${textOf(last.messages[0]).split('\n')[0]}`);
    }
    case 'compact':
      say('Compacting…');
      await session.compact(rest || undefined);
      return say('Compacted.');
    default:
      throw new Error(`There is no command /${name}. See /help.`);
  }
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
