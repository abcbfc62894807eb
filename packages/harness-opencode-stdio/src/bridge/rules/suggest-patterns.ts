// Lets a host offer "always allow `npm test *`" at an approval, without parsing the command line itself.
import { basename } from 'node:path';
import type { CheckedRule } from '../../protocol/rules.ts';
import { applyRules, type Subject } from './apply-rules.ts';
import { parseCommandLine } from './command-line.ts';
import type { Words } from './wrappers.ts';

/** Nobody would read a longer offer before agreeing to it. */
const MAX_PATTERNS = 8;

/** What these programs do depends on their first argument, which is a subcommand or a script. */
const NAMES_ITS_JOB =
  /^(git|gh|hg|svn|npm|npx|pnpm|yarn|bunx?|deno|node|tsx|python[\d.]*|pip3?|uvx?|poetry|ruby|bundle|gem|rake|perl|php|composer|cargo|go|dotnet|mvnw?|gradlew?|make|just|docker|podman|kubectl|helm|terraform|aws|gcloud|az|apt(-get)?|brew|systemctl|(ba|z|da)?sh)$/;

/** After these the next word says what runs, as in `npm run build` and `python -m pytest`. */
const NEEDS_NEXT_WORD = /^(run|run-script|exec|dlx|x|task|compose|-m|pr|issue|repo|release)$/;

/** It must mean itself in a pattern. Of options, only those that name a job may be part of one. */
const PATTERN_WORD = /^([\w./@][\w./@:+-]*|-m|--test)$/;

/**
 * The patterns that `allow` rules would need, after `rules`, to let the call run. There are none
 * unless they would cover all that it does. A command always gets the same pattern.
 */
export function suggestPatterns(rules: CheckedRule[], subjects: Subject[]): string[] | undefined {
  const commands = subjects.flatMap(each =>
    each.kind === 'command' ? parseCommandLine(each.line) : [],
  );
  const patterns = [...new Set(commands.flatMap(({ words }) => patternFor(words) ?? []))];
  const suffice = (match: string[]): boolean =>
    applyRules([...rules, { action: 'allow', tool: ['bash'], match }], subjects).action === 'allow';
  if (patterns.length > MAX_PATTERNS || !suffice(patterns)) return undefined;
  // A command that a rule or another of the patterns allows needs no pattern of its own.
  return patterns.reduce((kept, pattern) => {
    const others = kept.filter(other => other !== pattern);
    return suffice(others) ? others : kept;
  }, patterns);
}

function patternFor(words: Words): string | undefined {
  const [name = '', job = ''] = words;
  const jobLength = NEEDS_NEXT_WORD.test(job) ? 2 : 1;
  const length = 1 + (NAMES_ITS_JOB.test(basename(name)) ? jobLength : 0);
  const start = words.slice(0, length);
  if (start.length === 0 || !start.every(word => PATTERN_WORD.test(word))) return undefined;
  // A bare `make` must not stand for all of its targets.
  return [...start, ...(start.length === length ? ['*'] : [])].join(' ');
}
