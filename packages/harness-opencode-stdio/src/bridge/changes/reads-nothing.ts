import { forEachChild, parse, type SyntaxNode } from 'unbash';

const PROGRAMS = /^(echo|printf|seq|tee|rm|rmdir|mkdir|touch|chmod|cd|sleep|true|:)$/;
/** Among a script's commands, `r` and `w` read and write another file, and `e` runs a program. */
const SED_READS = /(^|[\d$/;{}\s])[rRwWe]\s/;

/** The parser reads a word once more for each substitution that it is nested in. */
const MAX_SUBSTITUTIONS = 50;

/** Any other syntax is not looked into. */
const SIMPLE: ReadonlySet<SyntaxNode['type']> = new Set([
  'Statement',
  'AndOr',
  'Pipeline',
  'FileDescriptor',
  'HereDoc',
  'HereDocDelimiter',
  'HereDocBody',
  'Word',
  'Literal',
  'SingleQuoted',
  'DoubleQuoted',
  'Glob',
  'SimpleExpansion',
] as const);

/** Whether all that a command line writes is its own text, or edits of the files that it writes to. */
export function readsNothing(line: string): boolean {
  if (line.split(/[$<>]\(/).length > MAX_SUBSTITUTIONS) return false;
  const pending: SyntaxNode[] = [parse(line)];
  for (const node of pending) {
    if (!isHarmless(node)) return false;
    forEachChild(node, child => pending.push(child));
  }
  return true;
}

function isHarmless(node: SyntaxNode): boolean {
  if (node.type === 'Script') return !node.errors?.length;
  if (node.type === 'Redirect') return !node.operator.startsWith('<');
  if (node.type !== 'Command') return SIMPLE.has(node.type);
  const [name, args] = [node.name?.text ?? ':', node.args.map(({ text }) => text)];
  // With no file to read, `cat` writes out a here-document.
  if (name === 'cat') return args.length === 0;
  if (name === 'sed') return args[0] === '-i' && !args.some(arg => SED_READS.test(arg));
  return PROGRAMS.test(name);
}
