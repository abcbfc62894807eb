import { styleText } from 'node:util';
import { z } from 'zod';
import { revealed } from '../../lib/plain-text.ts';
import { exactInputOf, type Call } from '../output/describe.ts';
import type { SessionRecord } from '../sessions/record.ts';
import type { Terminal } from './terminal.ts';

/** What the user has approved in advance. */
export type Grants = Pick<SessionRecord, 'allowed' | 'allowedPatterns' | 'flags'>;

export interface Decision {
  approved: boolean;
  reason?: string;
  /** Set when the answer holds for later calls too. */
  grants?: Grants;
}

const MAX_QUESTIONS = 20;
const DENIAL = /^(?:no?(?:[\s:,.;!]+(.*))?)?$/is;

// The daemon has parsed the command line. It names patterns only where they cover all that the line does.
const hintsSchema = z.object({
  askedByRule: z.boolean().default(false),
  allowPatterns: z.array(z.string()).default([]),
});

function hintsOf(call: Call): z.infer<typeof hintsSchema> {
  return hintsSchema.parse(call.providerMetadata?.['opencode-stdio'] ?? {});
}

/** Stands for this very call and no other, so nothing can be chained or added to a command. */
function keyOf(call: Call): string {
  const { description: _words, timeout: _limit, ...command } = exactInputOf(call);
  return JSON.stringify([
    call.toolName,
    Object.entries(call.toolName === 'bash' ? command : exactInputOf(call)).toSorted(([a], [b]) =>
      a < b ? -1 : 1,
    ),
  ]);
}

/** A call that `--ask` names is never granted in advance. */
export function isGranted(call: Call, { allowed, allowedPatterns, flags }: Grants): boolean {
  const { askedByRule, allowPatterns } = hintsOf(call);
  const fitsPatterns =
    allowPatterns.length > 0 && allowPatterns.every(pattern => allowedPatterns.includes(pattern));
  return !askedByRule && (flags.yes === true || fitsPatterns || allowed.includes(keyOf(call)));
}

/** Shows the whole input, since what is cut off or hidden would be approved unseen. */
export async function askApproval(
  call: Call,
  user: { terminal: Pick<Terminal, 'ask'>; grants: Grants; signal: AbortSignal },
): Promise<Decision> {
  const fields = Object.entries(exactInputOf(call)).map(
    ([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  const lines = revealed([call.toolName, ...fields].join('\n')).split('\n');
  const bar = styleText('yellow', '│', { stream: process.stderr });
  const choices = choicesFor(call, user.grants);
  const menu = [...choices.map(({ key, label }) => [key, label]), ['n', 'no, or "n <reason>"']]
    .map(([key, label]) => `  ${key}  ${revealed(label ?? '')}\n`)
    .join('');
  process.stderr.write(lines.map(line => `${bar} ${line}\n`).join('') + menu);

  const keys = choices.map(({ key }) => key).join('/');
  for (let asked = 0; asked < MAX_QUESTIONS; asked++) {
    const answer = (await user.terminal.ask(`Allow this? [${keys}/N]: `, user.signal)) ?? '';
    const denial = DENIAL.exec(answer);
    if (denial) return { approved: false, reason: denial[1] || undefined };
    const choice = choices.find(({ key, word }) => [key, word].includes(answer.toLowerCase()));
    if (choice) return { approved: true, grants: choice.grants };
    process.stderr.write('Type one of the letters.\n');
  }
  return { approved: false };
}

interface Choice {
  key: string;
  word: string;
  label: string;
  grants?: Grants;
}

function choicesFor(call: Call, grants: Grants): Choice[] {
  const { askedByRule, allowPatterns } = hintsOf(call);
  const once = { key: 'y', word: 'yes', label: 'yes' };
  if (askedByRule) return [once];
  const exact = {
    key: 'a',
    word: 'always',
    label: 'always in this session: exactly this',
    grants: { ...grants, allowed: [...grants.allowed, keyOf(call)] },
  };
  const added = allowPatterns.filter(pattern => !grants.allowedPatterns.includes(pattern));
  const byPattern = {
    key: 'p',
    word: 'pattern',
    label: `always in this session: ${added.join(', ')}`,
    grants: { ...grants, allowedPatterns: [...grants.allowedPatterns, ...added] },
  };
  return added.length > 0 ? [once, exact, byPattern] : [once, exact];
}
