// The daemon loads this folder, with its shell parser, only for a turn with rules or a command's approval.
import { coversTool, type CheckedRule } from '../../protocol/rules.ts';
import { commandMatchers } from './match-command.ts';
import { pathMatcher, type PathUse } from './match-path.ts';
import { urlMatcher } from './match-url.ts';
import type { Matcher } from './matcher.ts';

/** One thing that a call does. A rule about any of `tools` applies to it. */
export type Subject = { tools: string[] } & (
  | { kind: 'call' }
  | { kind: 'command'; line: string; isInWorkDir: boolean }
  | { kind: 'path'; path: PathUse }
  | { kind: 'url'; url: string }
);

/** With `'default'`, the permission mode decides. */
export interface RuleOutcome {
  action: CheckedRule['action'] | 'default';
  reason?: string;
}

const STRICTEST_FIRST = ['deny', 'ask', 'default', 'allow'] as const;
const NO_MATCH: Matcher = { isCoveredBy: () => false, isCaughtBy: () => false };

/** Rules on each command, path and URL alone, and gives the strictest outcome. */
export function applyRules(rules: CheckedRule[], subjects: Subject[]): RuleOutcome {
  const outcomes = subjects.flatMap(subject => {
    const relevant = rules.filter(rule => subject.tools.some(tool => coversTool(rule, tool)));
    const matchers = relevant.some(({ match }) => match) ? matchersFor(subject) : [NO_MATCH];
    return matchers.map(matcher => firstMatch(relevant, matcher));
  });
  const found = STRICTEST_FIRST.map(action => outcomes.find(outcome => outcome.action === action));
  return found.find(Boolean) ?? { action: 'default' };
}

function matchersFor(subject: Subject): Matcher[] {
  switch (subject.kind) {
    case 'command':
      return commandMatchers(subject.line, { mayBeAllowed: subject.isInWorkDir });
    case 'path':
      return [pathMatcher(subject.path)];
    case 'url':
      return [urlMatcher(subject.url)];
    case 'call':
      return [NO_MATCH];
  }
}

/** Once an `ask` or `deny` rule might match, the later rules can no longer let the call run unasked. */
function firstMatch(rules: CheckedRule[], matcher: Matcher): RuleOutcome {
  let doubt: RuleOutcome | undefined;
  for (const { action, match, reason } of rules) {
    const results = match?.map(pattern =>
      action === 'allow' ? matcher.isCoveredBy(pattern) : matcher.isCaughtBy(pattern),
    ) ?? [true];
    if (results.includes(true)) return (action === 'allow' && doubt) || { action, reason };
    if (results.includes('maybe')) doubt ??= { action: 'ask', reason };
  }
  return doubt ?? { action: 'default' };
}
