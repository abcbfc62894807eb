// Checks `rules`. A rule that could never decide anything would leave its author believing that it does.
import { posix } from 'node:path';
import * as v from 'valibot';
import { OpenCodeStdioSettingsError } from '../opencode-stdio-errors.ts';
import {
  ASSIGNING_BUILTINS,
  coversTool,
  MATCH_KINDS,
  type CheckedRule,
  type MatchKind,
} from '../protocol/rules.ts';
import { MCP_RESOURCE_TOOLS, mcpToolPrefix, NATIVE_TOOLS } from '../protocol/tool-catalogue.ts';
import { matchesWildcard } from '../protocol/wildcard.ts';
import { text } from './values.ts';

/** Decides whether some tool calls run, wait for approval or are refused. */
export interface OpenCodeStdioRule {
  readonly action: 'allow' | 'ask' | 'deny';
  /** A tool's name, such as `'bash'`, or several. `*` stands for any text. */
  readonly tool: string | readonly string[];
  /**
   * A command for `bash`, a glob in the work directory for a file tool, or a URL for `webfetch`.
   * Without it the rule covers every call.
   */
  readonly match?: string | readonly string[];
  /** What the model is told when the call is denied. */
  readonly reason?: string;
}

const BUILTIN_NAMES = [...NATIVE_TOOLS.values()]
  .map(({ name }) => name)
  .filter(name => name !== 'invalid');

/** What makes a pattern of each kind useless, and how to mend it. */
const PATTERN_FAULTS: Record<MatchKind, [RegExp, string][]> = {
  command: [
    [/[|;&\n]/, 'each command of a line is ruled on alone, so name one command'],
    [
      /[<>()$`"'\\]/,
      'a command is compared without its quoting and redirections, so write `*` for such text',
    ],
    [/^\w+=/, 'a command is compared without the assignments before it'],
    [/\{\S*,\S*\}/, 'braces are not expanded, so give a list of patterns'],
    [
      /^(time|if|then|else|for|while|until|do|case|function|!|\[\[)(\s|$)/,
      'it starts with a keyword of the shell, so name the command inside',
    ],
  ],
  path: [
    [
      /^(\/|~\/|[a-z]:[\\/]|\w+:\/\/)|(^|\/)\.\.(\/|$)/i,
      'a path must be relative to the work directory, and inside it',
    ],
    [/^!/, 'nothing can be negated, so put a rule for the exception first'],
    [/\\(?![*?[\]{}()])/, 'folders are separated by `/`'],
  ],
  url: [
    [
      /^(?!(https?\*?|\*):)[^/]*:\/\/|^[./]|\s|^([^/]*\/\/)?[^/]*\?/i,
      'a URL looks like `https://example.com/docs/*`',
    ],
    [/#|^([^/]*\/\/)?[^/]*@/, 'a URL is compared without its user name and fragment'],
  ],
};

const RUNS_TEXT = /^(\S*\/)?((ba|da|z|k|a|fi)?sh(\s+-\S+)*\s+-\w*c\w*|eval|watch)\s/;

const LIST_RULE = 'must be a string or a non-empty array of strings';
const oneOrMore = v.pipe(
  v.union([v.string(), v.array(v.string())], LIST_RULE),
  v.transform(given => [given].flat().map(item => item.trim())),
  v.nonEmpty(LIST_RULE),
  v.everyItem(item => item !== '', 'must not be empty'),
);

const ruleSchema = v.strictObject(
  {
    action: v.picklist(['allow', 'ask', 'deny'], "must be 'allow', 'ask' or 'deny'"),
    tool: oneOrMore,
    match: v.optional(oneOrMore),
    reason: v.optional(text),
  },
  ({ expected }) => {
    if (expected === 'never')
      return 'is no part of a rule, which has `action`, `tool`, `match` and `reason`';
    return expected === 'Object' ? 'must be an object' : 'is required';
  },
);

export const rulesSchema: v.GenericSchema<readonly OpenCodeStdioRule[], CheckedRule[]> = v.pipe(
  v.array(ruleSchema, 'must be an array of rules'),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed || dataset.issues) return;
    const rules = dataset.value;
    for (const [key, rule] of rules.entries()) {
      const message =
        findToolProblem(rule) ?? findPatternProblem(rule) ?? findShadow(rule, rules.slice(0, key));
      if (message)
        addIssue({
          message,
          path: [{ type: 'array', origin: 'value', input: rules, key, value: rule }],
        });
    }
  }),
);

/** Host tools are known only once a turn begins, so this finds only near misses of a built-in's name. */
function findToolProblem({ tool, match }: CheckedRule): string | undefined {
  for (const pattern of tool) {
    if (match && ![...MATCH_KINDS.keys()].some(name => matchesWildcard(pattern, name))) {
      return `can never match "${pattern}": only ${[...MATCH_KINDS.keys()].join(', ')} take a \`match\``;
    }
    const meant = BUILTIN_NAMES.find(name => name.toLowerCase() === pattern.toLowerCase());
    if (meant && meant !== pattern)
      return `can never match "${pattern}": that tool is named "${meant}"`;
  }
  return undefined;
}

function kindsOf(rule: CheckedRule): MatchKind[] {
  return [...MATCH_KINDS].flatMap(([tool, kind]) => (coversTool(rule, tool) ? [kind] : []));
}

/** A pattern must suit one of the rule's tools. */
function findPatternProblem(rule: CheckedRule): string | undefined {
  for (const pattern of rule.match ?? []) {
    const faults = kindsOf(rule).map(
      kind =>
        PATTERN_FAULTS[kind].find(([fault]) => fault.test(pattern))?.[1] ??
        (kind === 'command' && rule.action === 'allow' ? findAllowProblem(pattern) : undefined),
    );
    if (!faults.includes(undefined)) return `can never match "${pattern}": ${faults[0]}`;
  }
  return undefined;
}

function findAllowProblem(pattern: string): string | undefined {
  const [name = ''] = pattern.split(/\s/);
  return RUNS_TEXT.test(pattern) || ASSIGNING_BUILTINS.has(name)
    ? '`allow` never covers a command that sets a variable or runs text as a command line, so remove this pattern'
    : undefined;
}

/** Finds a pattern whose calls an earlier rule always decides otherwise. A mere repeat is harmless. */
function findShadow(rule: CheckedRule, earlier: CheckedRule[]): string | undefined {
  const isPath = kindsOf(rule).includes('path');
  for (const pattern of rule.match ?? [undefined]) {
    const at = earlier.findIndex(
      other =>
        rule.tool.every(tool => coversTool(other, tool)) &&
        (other.match?.some(wider => pattern !== undefined && includes(wider, pattern, isPath)) ??
          true),
    );
    const other = earlier[at];
    if (!other || (other.action === rule.action && (rule.reason ?? other.reason) === other.reason))
      continue;
    return `can never match${pattern ? ` "${pattern}"` : ''}: \`rules.${at}\` covers that and comes first, so put this rule before it`;
  }
  return undefined;
}

/** Knows only the plain cases: `wider` is a folder, or a fixed start and a wildcard for the rest. */
function includes(wider: string, pattern: string, isPath: boolean): boolean {
  if (wider === pattern) return true;
  if (!isPath) return /^[^*]*\*$/.test(wider) && `${pattern} `.startsWith(wider.slice(0, -1));
  const folder = posix.join(wider.replace(/(^|\/)\*\*$/, ''), './');
  return (
    folder === './' || (!/[*?[{]/.test(folder) && posix.join(pattern, './').startsWith(folder))
  );
}

/** Refuses a rule about a tool that the turn does not have, or one that a host tool cannot follow. */
export function assertRulesFitTools(
  rules: CheckedRule[],
  turn: { hostTools: string[]; mcpServers: string[]; mayHaveOtherTools: boolean },
): void {
  const { hostTools, mcpServers, mayHaveOtherTools } = turn;
  const ownTools = [...BUILTIN_NAMES, ...(mcpServers.length > 0 ? MCP_RESOURCE_TOOLS : [])];
  const names = [...ownTools, ...hostTools];
  const prefixes = mcpServers.map(mcpToolPrefix);
  const exists = (pattern: string, among: string[]): boolean => {
    const [start = '', afterWildcard] = pattern.split('*');
    const fits = (prefix: string): boolean =>
      start.startsWith(prefix) || (afterWildcard !== undefined && prefix.startsWith(start));
    return among.some(name => matchesWildcard(pattern, name)) || prefixes.some(fits);
  };
  const findProblem = ({ action, match }: CheckedRule, tool: string): string | undefined => {
    if (hostTools.includes(tool) && match)
      return `can never match the host tool "${tool}", which takes no \`match\``;
    // A wildcard that also covers other tools, such as `*`, is a rule about those.
    const hostTool = hostTools.find(
      name => name === tool || (matchesWildcard(tool, name) && !exists(tool, ownTools)),
    );
    if (hostTool && action === 'ask')
      return `cannot ask about the host tool "${hostTool}": use the agent's \`toolApproval\``;
    const known = [...names, ...prefixes.map(prefix => `${prefix}*`)].join(', ');
    return mayHaveOtherTools || exists(tool, names)
      ? undefined
      : `can never match "${tool}": the tools are ${known}`;
  };
  for (const [at, rule] of rules.entries()) {
    const problem = rule.tool.map(tool => findProblem(rule, tool)).find(Boolean);
    if (problem)
      throw new OpenCodeStdioSettingsError({
        message: `Invalid settings: \`rules.${at}\` ${problem}.`,
      });
  }
}
