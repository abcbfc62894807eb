// Turns --allow, --ask and --deny into the adapter's rules, of which the first that matches decides.
import { createOpenCodeStdio, type OpenCodeStdioRule } from '@ai-sdk/harness-opencode-stdio';
import { UsageError } from '../exit-codes.ts';

export const STRICTEST_FIRST = ['deny', 'ask', 'allow'] as const;

type Action = (typeof STRICTEST_FIRST)[number];

export interface CommandRule {
  action: Action;
  match: string;
  reason?: string;
}

export function parseRules(flags: Partial<Record<Action, string[]>>): CommandRule[] {
  const rules = STRICTEST_FIRST.flatMap(action =>
    (flags[action] ?? []).map(text => parseRule(action, text)),
  );
  for (const { action, match } of rules) {
    const other = rules.find(rule => rule.match === match && rule.action !== action);
    if (other)
      throw new UsageError(`--${action} and --${other.action} both name '${match}'. Choose one.`);
  }
  return rules;
}

/** A reason follows the pattern as a comment would in a shell. */
function parseRule(action: Action, text: string): CommandRule {
  const [, pattern = '', comment = ''] = /^(.*?)(?:(?:^|\s)#\s(.*))?$/s.exec(text) ?? [];
  const [match, reason] = [pattern.trim().replaceAll(/[ \t]+/g, ' '), comment.trim()];
  if (match === '')
    throw new UsageError(`--${action} takes a command pattern, such as 'npm test *'.`);
  if (reason && action === 'allow')
    throw new UsageError(`Only --deny and --ask take a reason. Write --allow '${match}'.`);
  const rule = { action, match, ...(reason && { reason }) };
  try {
    createOpenCodeStdio({ rules: toAdapterRules([rule]) });
  } catch (cause) {
    const problem = (cause as Error).message.replace(/^.*?`rules\.0[^`]*`/s, `--${action}`);
    throw new UsageError(problem, { cause });
  }
  return rule;
}

/** A later rule replaces an earlier one with the same pattern. */
export function mergeRules(...lists: CommandRule[][]): CommandRule[] {
  const rules = [...new Map(lists.flat().map(rule => [rule.match, rule])).values()];
  const ordered = putInOrder(rules);
  // An exception goes before its own wider rule, and that can put it before an unrelated stricter one.
  for (const [at, rule] of ordered.entries()) {
    const passed = ordered.slice(at + 1).find(later => isPassedBy(later, rule));
    if (passed) {
      throw new UsageError(
        `--${rule.action} '${rule.match}' would get past --${passed.action} '${passed.match}'. Narrow one of them, so that it lies within the other or apart from it.`,
      );
    }
  }
  return rules;
}

/** Whether `rule` is looser than `later`, is no exception to it, and may match one of its commands. */
function isPassedBy(later: CommandRule, rule: CommandRule): boolean {
  const [start = '', laterStart = ''] = [rule, later].map(({ match }) => `${match} `.split('*')[0]);
  return (
    STRICTEST_FIRST.indexOf(later.action) < STRICTEST_FIRST.indexOf(rule.action) &&
    !liesWithin(rule.match, later.match) &&
    (start.startsWith(laterStart) || laterStart.startsWith(start))
  );
}

export function toAdapterRules(rules: CommandRule[]): OpenCodeStdioRule[] {
  return putInOrder(rules).map(rule => ({ ...rule, tool: 'bash' }));
}

/**
 * The order of flags means nothing. The strictest rule comes first, but a pattern that lies within a
 * wider one is an exception to it, as `git status` is to `git *`, and so goes before it.
 */
function putInOrder(rules: CommandRule[]): CommandRule[] {
  const exceptionsTo = (wider: CommandRule): CommandRule[] =>
    rules.filter(rule => liesWithin(rule.match, wider.match));
  // An exception to one rule must not get ahead of a stricter rule that has no exceptions.
  const rank = (rule: CommandRule): number =>
    STRICTEST_FIRST.indexOf(rule.action) * 2 + Math.sign(exceptionsTo(rule).length);
  const ordered = new Set<CommandRule>();
  function add(list: CommandRule[]): void {
    for (const rule of list.toSorted((a, b) => rank(a) - rank(b))) {
      if (!ordered.has(rule)) add(exceptionsTo(rule));
      ordered.add(rule);
    }
  }
  add(rules);
  return [...ordered];
}

/** Knows only the plain case, in which `wider` is a fixed start and then `*` for all the rest. */
function liesWithin(pattern: string, wider: string): boolean {
  const start = /^([^*]*)\*$/.exec(wider)?.[1];
  return start !== undefined && pattern !== wider && `${pattern} `.startsWith(start);
}
