import { styleText } from 'node:util';
import { revealed } from '../../lib/plain-text.ts';
import { exactInputOf, type Call } from '../output/describe.ts';
import type { Terminal } from './terminal.ts';

const QUESTION = 'Allow this? [y]es, [a]lways in this session, [N]o: ';
const ANSWERS = { once: /^y(es)?$/i, always: /^a(lways)?$/i, never: /^(no?)?$/i };
const MAX_QUESTIONS = 20;

/** "Always" covers this very call and no other, so nothing can be chained or added to a command. */
function ruleFor(call: Call): string {
  const { description: _words, timeout: _limit, ...command } = exactInputOf(call);
  return JSON.stringify([
    call.toolName,
    Object.entries(call.toolName === 'bash' ? command : exactInputOf(call)).toSorted(([a], [b]) =>
      a < b ? -1 : 1,
    ),
  ]);
}

/** Shows the whole input, since what is cut off or hidden would be approved unseen. */
export async function decide(
  call: Call,
  {
    terminal,
    allowed,
    signal,
  }: { terminal: Terminal | undefined; allowed: Set<string>; signal: AbortSignal },
): Promise<boolean> {
  if (allowed.has(ruleFor(call))) return true;
  if (!terminal) return false;
  const fields = Object.entries(exactInputOf(call)).map(
    ([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  const lines = revealed([call.toolName, ...fields].join('\n')).split('\n');
  const bar = styleText('yellow', '│', { stream: process.stderr });
  process.stderr.write(lines.map(line => `${bar} ${line}\n`).join(''));

  for (let asked = 0; asked < MAX_QUESTIONS; asked++) {
    const answer = (await terminal.ask(QUESTION, signal)) ?? '';
    if (ANSWERS.never.test(answer)) return false;
    if (ANSWERS.always.test(answer)) allowed.add(ruleFor(call));
    if (ANSWERS.always.test(answer) || ANSWERS.once.test(answer)) return true;
    process.stderr.write('Type y, a or n.\n');
  }
  return false;
}
