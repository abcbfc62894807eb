// Finds the commands that another command runs, as `env`, `sh -c` and `find -exec` do.
import { basename } from 'node:path';

/** Stands in a word for text that is known only when the shell runs. */
export const UNKNOWN = '\u0001';

/** A command's name and arguments, with their quoting removed. */
export type Words = readonly string[];

export interface Wrapped {
  /** Options are not known here, so these are all the places where the inner command could begin. */
  commands?: Words[];
  /** Text that is run as a command line. */
  scripts?: string[];
  /** Programs that are named as a file or a package, and that `allow` treats as arguments. */
  programs?: Words[];
}

const setOf = (names: string): ReadonlySet<string> => new Set(names.split(' '));

const SHELLS = setOf('sh bash dash zsh ksh ash fish source .');
const WRAPPERS = setOf(
  'env sudo doas nice ionice nohup setsid stdbuf time command builtin exec busybox strace unshare trap',
);
/** These take one operand, such as a duration or a user, before the command. */
const WRAPPERS_WITH_OPERAND = setOf('timeout flock chroot taskset chrt su runuser');
const PACKAGE_RUNNERS = setOf('npx bunx pnpx uvx');

const UNKNOWN_SCRIPT: Wrapped = { scripts: [UNKNOWN] };
const ANY_OPTION = /^[-+](?!-?$)[^=]*$/;
const SHELL_OPTION_WITH_VALUE = /^[-+]\w*o$|^--(rcfile|init-file)$/i;

const isOption = (word: string): boolean => /^[-+]|^\w+=/.test(word);

/** The indexes from `from` up to the first word that is neither an option nor an option's value. */
export function throughOptions(
  words: Words,
  from: number,
  takesValue: RegExp = ANY_OPTION,
): number[] {
  const indexes: number[] = [];
  for (let at = from; at < words.length; at++) {
    indexes.push(at);
    const mayBeValue = at > from && takesValue.test(words[at - 1] ?? '');
    if (!isOption(words[at] ?? '') && !mayBeValue) break;
  }
  return indexes;
}

export function unwrap(words: Words): Wrapped {
  const name = basename(words[0] ?? '');
  if (SHELLS.has(name)) return unwrapShell(words);
  if (name === 'command' && /^-[vV]$/.test(words[1] ?? '')) return {};
  if (WRAPPERS.has(name)) return unwrapAt(words, throughOptions(words, 1));
  if (WRAPPERS_WITH_OPERAND.has(name)) {
    const operands = throughOptions(words, 1).filter(at => !isOption(words[at] ?? ''));
    // `su -c` needs no operand, so text that looks like a command line counts in its place too.
    const scripts = operands
      .map(at => words[at] ?? '')
      .filter(word => name === 'su' || /\s/.test(word));
    const inner = unwrapAt(
      words,
      operands.flatMap(at => throughOptions(words, at + 1)),
    );
    return { ...inner, scripts: [...scripts, ...(inner.scripts ?? [])] };
  }
  if (PACKAGE_RUNNERS.has(name)) {
    const { commands = [], scripts } = unwrapAt(words, throughOptions(words, 1));
    return {
      scripts,
      programs: commands.map(([spec = '', ...rest]) => [spec.replace(/(?<=.)@.*/s, ''), ...rest]),
    };
  }
  switch (name) {
    case 'eval':
    case 'watch':
      return { scripts: throughOptions(words, 1).map(at => words.slice(at).join(' ')) };
    case 'xargs':
      return unwrapXargs(words);
    case 'find':
      return unwrapFind(words);
    // These change what a later name means.
    case 'alias':
    case 'hash':
      return words.length > 1 ? UNKNOWN_SCRIPT : {};
    default:
      return {};
  }
}

function unwrapAt(words: Words, indexes: number[]): Wrapped {
  // `env -S` takes a command line that is joined to the option, and `env A=$B` may be split into one.
  const hidesCommand = indexes
    .map(at => words[at] ?? '')
    .some(word => isOption(word) && (/^-.*\s|^-S.|^--split/s.test(word) || word.includes(UNKNOWN)));
  const commands = indexes.filter(at => !isOption(words[at] ?? '')).map(at => words.slice(at));
  // Some wrappers take a whole command line as one word, as in `flock file -c 'git push'`.
  const lines = commands
    .filter(([name = '']) => /[\s;&|'"\\$`(]/.test(name))
    .map(line => line.join(' '));
  return { commands, scripts: hidesCommand ? [...lines, UNKNOWN] : lines };
}

function unwrapShell(words: Words): Wrapped {
  const indexes = throughOptions(words, 1, SHELL_OPTION_WITH_VALUE);
  const leading = indexes.map(at => words[at] ?? '');
  if (leading.includes('--version')) return {};
  const operand = leading.at(-1);
  const hasOperand =
    operand !== undefined &&
    !isOption(operand) &&
    !SHELL_OPTION_WITH_VALUE.test(leading.at(-2) ?? '');
  if (!hasOperand || leading.some(word => isOption(word) && word.includes(UNKNOWN)))
    return UNKNOWN_SCRIPT;
  if (leading.some(word => /^-\w*c/.test(word))) return { scripts: [operand] };
  const readsStream = leading.some(word => /^-\w*s/.test(word)) || /^\/(dev|proc)\//.test(operand);
  return readsStream ? UNKNOWN_SCRIPT : { programs: [words.slice(indexes.at(-1))] };
}

/** `xargs` adds arguments at the end, or puts them in place of the text that `-I` names. */
function unwrapXargs(words: Words): Wrapped {
  const indexes = throughOptions(words, 1);
  const placeholders = indexes.flatMap(at => {
    const [option, joined] = /^(?:-[a-z0]*I|-i|--replace=?)(.*)$/s.exec(words[at] ?? '') ?? [];
    return option ? [joined || (option.endsWith('I') ? (words[at + 1] ?? '') : '{}')] : [];
  });
  const placeholder = placeholders.at(-1);
  if (!placeholder) return unwrapAt([...words, UNKNOWN], indexes);
  const starts = indexes.filter(at => !words[at]?.startsWith('-') && !words[at - 1]?.endsWith('I'));
  return unwrapAt(
    words.map(word => word.replaceAll(placeholder, UNKNOWN)),
    starts,
  );
}

function unwrapFind(words: Words): Wrapped {
  const commands: string[][] = [];
  let current: string[] | undefined;
  for (const word of words) {
    if (word === ';' || (word === '+' && current?.at(-1) === UNKNOWN)) current = undefined;
    else if (current) current.push(word.replaceAll('{}', UNKNOWN));
    else if (/^-(exec|ok)(dir)?$/.test(word)) commands.push((current = []));
  }
  return { commands };
}
