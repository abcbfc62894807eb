// Takes a command line apart into the commands that it would run.
import { forEachChild, parse, type Command, type Redirection, type SyntaxNode } from 'unbash';
import { ASSIGNING_BUILTINS } from '../../protocol/rules.ts';
import { UNKNOWN, type Words } from './wrappers.ts';

export interface ShellCommand {
  words: Words;
  /** Its words say all that it does: nothing in it, or elsewhere in the line, stretches it. */
  isWhole: boolean;
}

type Types = ReadonlySet<SyntaxNode['type']>;

/** These mean the same in bash, dash and zsh, or at most choose other file names as arguments. */
const PLAIN_WORD: Types = new Set([
  'Word',
  'Literal',
  'SingleQuoted',
  'DoubleQuoted',
  'Glob',
  'BraceExpansion',
] as const);

/**
 * These leave the other commands of a line as they are written. Any other syntax may not: an
 * assignment, a loop's variable or arithmetic can set `PATH`, and a function can take a program's name.
 */
const WITHOUT_SIDE_EFFECT: Types = new Set([
  ...PLAIN_WORD,
  ...([
    'Script',
    'Statement',
    'Command',
    'Pipeline',
    'Negation',
    'AndOr',
    'CompoundList',
    'Subshell',
    'BraceGroup',
    'If',
    'Elif',
    'While',
    'Redirected',
    'Redirect',
    'FileDescriptor',
    'HereDoc',
    'HereDocDelimiter',
    'HereDocBody',
    'HereString',
    'SimpleExpansion',
    'CommandExpansion',
    'ProcessSubstitution',
  ] as const),
]);

/** These assign with `-v` or `-p`. */
const ASSIGNS_WITH_OPTION = /^(printf|test|\[|wait)$/;

/** Always gives a command, so that a line such as `> file` is ruled on too. */
export function parseCommandLine(line: string): ShellCommand[] {
  const commands: ShellCommand[] = [];
  let hasSideEffect = false;
  let isInDoubt = false;
  let hasQuotedCode = false;
  const pending: SyntaxNode[] = [parse(line)];
  for (const node of pending) {
    hasSideEffect ||= !WITHOUT_SIDE_EFFECT.has(node.type);
    isInDoubt ||= isUnclear(node);
    hasQuotedCode ||= isQuotedCode(node);
    if (node.type === 'Redirected') hasSideEffect ||= !node.redirects.every(isHarmless);
    if (node.type === 'Command') commands.push(toCommand(node));
    forEachChild(node, child => pending.push(child));
  }
  hasSideEffect ||= commands.some(({ words }) => assigns(words));
  isInDoubt ||= hasSideEffect && hasQuotedCode;
  if (isInDoubt) commands.push({ words: [UNKNOWN], isWhole: false });
  if (commands.length === 0) return [{ words: [], isWhole: false }];
  const isStretched = hasSideEffect || isInDoubt;
  return isStretched ? commands.map(({ words }) => ({ words, isWhole: false })) : commands;
}

/** Whether a shell could find commands here that the parser has not. */
function isUnclear(node: SyntaxNode): boolean {
  // A shell may understand what the parser takes for an error.
  if (node.type === 'Script') return Boolean(node.errors?.length);
  // dash, which OpenCode uses where there is no bash, ends `$'…'` at `\'` and a command at `&>`.
  if (node.type === 'AnsiCQuoted') return node.text.includes("\\'");
  if (node.type !== 'Command') return false;
  const split = node.redirects.find(({ operator }) => operator.startsWith('&>'));
  return split !== undefined && node.args.some(({ pos }) => pos > split.pos);
}

/**
 * Bash runs a substitution that was quoted when it evaluates the text as a variable's name or as a
 * prompt, as in `a='b[$(rm x)]'; echo $((a))`.
 */
function isQuotedCode(node: SyntaxNode): boolean {
  if (node.type !== 'Word' && node.type !== 'Assignment') return false;
  const text = textOf(node);
  const from = text.indexOf(node.type === 'Word' ? '[' : '=');
  return from !== -1 && /\$\(|`/.test(text.slice(from));
}

function toCommand({ name, args, redirects }: Command): ShellCommand {
  const nodes = name ? [name, ...args] : [];
  return {
    words: nodes.map(textOf),
    isWhole: nodes.length > 0 && nodes.every(isPlain) && redirects.every(isHarmless),
  };
}

function assigns([name = '', ...args]: Words): boolean {
  const isAssigningOption = (word: string): boolean =>
    /^-[vp]/.test(word) || word.includes(UNKNOWN);
  return (
    ASSIGNING_BUILTINS.has(name) || (ASSIGNS_WITH_OPTION.test(name) && args.some(isAssigningOption))
  );
}

function isPlain(node: SyntaxNode): boolean {
  let isSo = PLAIN_WORD.has(node.type);
  if (isSo) forEachChild(node, child => (isSo &&= isPlain(child)));
  return isSo;
}

/** Joining output streams, dropping them and giving fixed text as input touch no file. */
function isHarmless(redirect: Redirection): boolean {
  if (
    redirect.descriptor &&
    !/^\d$/.test(String('value' in redirect.descriptor && redirect.descriptor.value))
  )
    return false;
  if (redirect.type === 'HereDoc') return Boolean(redirect.delimiter?.quoted && redirect.closing);
  // `&>` is missing because dash reads it as the end of a command.
  return /^([<>]&[\d-]|(<|>|>>)\/dev\/null)$/.test(redirect.operator + redirect.target?.text);
}

/** A word without its quoting, and with `UNKNOWN` for each part that the shell works out. */
function textOf(node: SyntaxNode): string {
  switch (node.type) {
    case 'Word':
      return node.parts?.map(textOf).join('') ?? node.value.replaceAll('\0', UNKNOWN);
    case 'DoubleQuoted':
    case 'LocaleString':
      return node.parts.map(textOf).join('');
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return node.value.replaceAll('\0', UNKNOWN);
    case 'Assignment':
      return `${node.name}=${textOf(node.value)}`;
    default:
      return UNKNOWN;
  }
}
