// /undo and /redo. Each shows what it would do to the files before it does that.
import { readHistory, redo, rewind, type RewindResult } from '@ai-sdk/harness-opencode-stdio';
import { UsageError } from './exit-codes.ts';
import type { Terminal } from './input/terminal.ts';
import { describeMove } from './output/describe-changes.ts';
import { textOf } from './output/describe.ts';
import { titleOf, type SessionContext } from './turn.ts';

interface Command {
  /** What was typed after the command's name. */
  rest: string;
  terminal: Terminal;
  signal: AbortSignal;
}

type Move = (options: {
  force: boolean;
  keepConflicts: boolean;
  dryRun: boolean;
}) => Promise<RewindResult>;

export async function undoTurn(context: SessionContext, command: Command): Promise<string> {
  const { session } = context;
  const last = (await readHistory({ session })).at(-1);
  if (!last) return 'There is no turn to undo.';
  const move: Move = options => rewind({ session, turnId: last.id, ...options });
  if (!(await confirmAndMove(context, { ...command, name: 'undo', move })))
    return 'Nothing was undone.';
  return `Undone: ${titleOf(textOf(last.messages[0]))}\n/redo brings it back, until your next prompt.`;
}

export async function redoTurn(context: SessionContext, command: Command): Promise<string> {
  const { session } = context;
  const move: Move = options => redo({ session, ...options });
  if (!(await confirmAndMove(context, { ...command, name: 'redo', move })))
    return 'Nothing was redone.';
  return `Redone: ${titleOf(textOf((await readHistory({ session })).at(-1)?.messages[0]))}`;
}

async function confirmAndMove(
  { reporter }: SessionContext,
  { name, move, rest, terminal, signal }: Command & { name: 'undo' | 'redo'; move: Move },
): Promise<boolean> {
  if (rest !== '' && rest !== 'force')
    throw new UsageError(`/${name} takes "force" or nothing, and not "${rest}".`);
  const force = rest === 'force';
  const conflicts = { force, keepConflicts: !force };
  const plan = describeMove(await move({ ...conflicts, dryRun: true }), name);
  if (plan) {
    reporter.report({ type: 'notice', message: `/${name} would:\n${plan}` });
    const answer = await terminal.ask(`Go on? ${force ? '[y/N]' : '[Y/n]'}: `, signal);
    if (!(/^y(es)?$/i.test(answer ?? '') || (answer === '' && !force))) return false;
    // The user may have saved a file while the question was open, and has not agreed to lose that.
    if (force && describeMove(await move({ ...conflicts, dryRun: true }), name) !== plan)
      throw new Error(`The files have changed since they were listed. Run /${name} force again.`);
  }
  const done = describeMove(await move({ ...conflicts, dryRun: false }), name);
  if (done !== plan) {
    const message = `That went otherwise than listed. In the end /${name} had to:\n${done || '  change no file'}`;
    reporter.report({ type: 'warning', message });
  }
  return true;
}
