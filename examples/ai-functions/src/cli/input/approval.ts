import { styleText } from 'node:util';
import { revealed } from '../../lib/plain-text.ts';
import type { Terminal } from './terminal.ts';

/** Shows the whole input, since what is cut off or hidden would be approved unseen. */
export async function askForApproval(
  terminal: Terminal,
  { toolName, input }: { toolName: string; input: unknown },
  signal: AbortSignal,
): Promise<boolean> {
  const fields = Object.entries(input ?? {}).map(
    ([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  const lines = revealed([toolName, ...fields].join('\n')).split('\n');
  const bar = styleText('yellow', '│', { stream: process.stderr });
  process.stderr.write(lines.map(line => `${bar} ${line}\n`).join(''));
  return /^y(es)?$/i.test((await terminal.ask('Allow this? [y/N] ', signal)) ?? '');
}
