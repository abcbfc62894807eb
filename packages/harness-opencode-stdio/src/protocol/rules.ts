// The user's rules about tool calls, as the host sends them once it has checked them.
import * as v from 'valibot';
import { matchesWildcard } from './wildcard.ts';

export const ruleSchema = v.object({
  action: v.picklist(['allow', 'ask', 'deny']),
  /** The host's names of tools, with wildcards. */
  tool: v.array(v.string()),
  match: v.optional(v.array(v.string())),
  reason: v.optional(v.string()),
});

export type CheckedRule = v.InferOutput<typeof ruleSchema>;

export type MatchKind = 'command' | 'path' | 'url';

/** What a rule's `match` is compared with, for each tool that has such a thing. */
export const MATCH_KINDS: ReadonlyMap<string, MatchKind> = new Map<string, MatchKind>([
  ['bash', 'command'],
  ['webfetch', 'url'],
  ...['read', 'write', 'edit', 'apply_patch', 'glob', 'grep'].map(tool => [tool, 'path'] as const),
]);

/** Shell builtins that assign, or that evaluate a variable's name. `allow` covers no line with one. */
export const ASSIGNING_BUILTINS: ReadonlySet<string> = new Set(
  'read mapfile readarray getopts declare typeset local export readonly let unset enable alias hash'.split(
    ' ',
  ),
);

export function coversTool(rule: Pick<CheckedRule, 'tool'>, tool: string): boolean {
  return rule.tool.some(pattern => matchesWildcard(pattern, tool));
}
