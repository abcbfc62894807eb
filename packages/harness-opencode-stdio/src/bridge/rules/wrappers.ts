// Finds the commands that another command runs, as `env`, `sh -c` and `find -exec` do.
import { basename } from 'node:path';
import { matchesWildcard } from '../../protocol/wildcard.ts';

/** Stands in a word for text that is known only when the shell runs. */
export const UNKNOWN = '\u0001';

/** A command's name and arguments, with their quoting removed. */
export type Words = readonly string[];

export interface Wrapped {
  /** Options are not known here, so these are all the places where the inner command could begin. */
  commands?: Words[];
  /** The options and assignments before the first of `commands`. They change what it does. */
  options?: Words;
  /** Text that is run as a command line. */
  scripts?: string[];
  /** Programs that are named as a file or a package, and that `allow` treats as arguments. */
  programs?: Words[];
}

const setOf = (names: string): ReadonlySet<string> => new Set(names.split(' '));

const SHELLS = setOf('sh bash dash zsh ksh ash fish source .');
const WRAPPERS = setOf(
  'env sudo doas nice ionice nohup setsid stdbuf time command builtin exec busybox strace unshare trap noglob nocorrect caffeinate xvfb-run',
);
/** These take one operand, such as a duration or a user, before the command. */
const WRAPPERS_WITH_OPERAND = setOf('timeout flock chroot taskset chrt su runuser');
/** For these a word with `=` sets a variable. For the others it could be a command line. */
const TAKE_ASSIGNMENTS = setOf('env sudo');
const PACKAGE_RUNNERS = setOf('npx bunx pnpx uvx');
const RUNNING_SUBCOMMAND = /^((npm|pnpm|yarn|bun|bundle) (exec|dlx|x)|(uv|poetry|pipenv) run)$/;

/** Past this limit a command counts as unknown. No line that a person writes comes near. */
export const MAX_LEADING_OPTIONS = 500;

const UNKNOWN_SCRIPT: Wrapped = { scripts: [UNKNOWN] };
const MAY_TAKE_VALUE = /^[-+](?!-?$)[^=]*$/;

const isOption = (word: string): boolean => /^[-+]|=/.test(word);

/** macOS finds a program whatever the case of its name. */
export const programOf = ([name = '']: Words): string => basename(name).toLowerCase();

/** The indexes from `from` up to the first word that is neither an option nor an option's value. */
export function throughOptions(words: Words, from: number): number[] {
  const indexes: number[] = [];
  for (let at = from; at < words.length; at++) {
    indexes.push(at);
    const mayBeValue = at > from && MAY_TAKE_VALUE.test(words[at - 1] ?? '');
    if (!isOption(words[at] ?? '') && !mayBeValue) break;
  }
  return indexes;
}

export function unwrap(words: Words): Wrapped {
  const name = programOf(words);
  if (SHELLS.has(name)) return unwrapShell(words);
  if (name === 'command' && /^-[vV]$/.test(words[1] ?? '')) return {};
  if (WRAPPERS.has(name)) return unwrapAt(words, throughOptions(words, 1));
  if (WRAPPERS_WITH_OPERAND.has(name)) {
    const operands = throughOptions(words, 1).filter(at => !words[at]?.startsWith('-'));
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
  if (PACKAGE_RUNNERS.has(name)) return unwrapPackage(words, 1);
  const subcommand = throughOptions(words, 1).find(at =>
    RUNNING_SUBCOMMAND.test(`${name} ${words[at]}`),
  );
  if (subcommand) return unwrapPackage(words, subcommand + 1);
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
  if (indexes.length > MAX_LEADING_OPTIONS) return UNKNOWN_SCRIPT;
  const name = programOf(words);
  // A command line can be joined to an option, `env -S` splits one in its own way, and the shell
  // may split `env A=$B` into one.
  const hidesCommand = indexes
    .map(at => words[at] ?? '')
    .some(
      word =>
        /^-.*\s/s.test(word) ||
        (name === 'env' && /^-\w*S|^--s/.test(word)) ||
        (isOption(word) && word.includes(UNKNOWN)),
    );
  const starts = indexes.filter(at => !isOption(words[at] ?? ''));
  // Some wrappers take a whole command line as one word, as in `flock file -c 'git push'`.
  const lines = (TAKE_ASSIGNMENTS.has(name) ? starts : indexes)
    .map(at => words[at] ?? '')
    .filter(word => /[\s;&|'"\\$`(]/.test(word));
  return {
    commands: starts.map(at => words.slice(at)),
    options: words.slice(1, starts[0]).filter(isOption),
    scripts: hidesCommand ? [...lines, UNKNOWN] : lines,
  };
}

/** A package may be named with a version, as in `npx prisma@6 migrate`. */
function unwrapPackage(words: Words, from: number): Wrapped {
  const { commands = [], scripts } = unwrapAt(words, throughOptions(words, from));
  return {
    scripts,
    programs: commands.map(([spec = '', ...rest]) => [spec.replace(/(?<=.)@.*/s, ''), ...rest]),
  };
}

function unwrapShell(words: Words): Wrapped {
  if (words[1] === '--version') return {};
  let at = 1;
  while (/^[-+]/.test(words[at] ?? '')) {
    const option = words[at++] ?? '';
    if (/^--?$/.test(option)) break;
    // Each `o` of a group such as `-euo` takes a value.
    if (!option.startsWith('--')) at += option.split(/o/i).length - 1;
    else if (/^--(rcfile|init-file)$/.test(option)) at++;
  }
  const options = words.slice(1, at);
  const operand = words[at];
  if (operand === undefined || options.join().includes(UNKNOWN)) return UNKNOWN_SCRIPT;
  if (options.some(word => /^[-+]\w*c|^--command$/.test(word))) return { scripts: [operand] };
  const readsStream = options.some(word => /^-\w*s/.test(word)) || /^\/(dev|proc)\//.test(operand);
  return readsStream ? UNKNOWN_SCRIPT : { programs: [words.slice(at)] };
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
  let isUnclear = false;
  for (const word of words) {
    if (word === ';' || (word === '+' && current?.at(-1) === UNKNOWN)) current = undefined;
    else if (current) current.push(word.replaceAll('{}', UNKNOWN));
    else if (/^-(exec|ok)(dir)?$/.test(word)) commands.push((current = []));
    else isUnclear ||= couldStartCommand(word);
  }
  return isUnclear ? { commands, ...UNKNOWN_SCRIPT } : { commands };
}

/** Whether the shell could turn the word into `-exec` or its like, as it does `{-exec,rm}`. */
function couldStartCommand(word: string): boolean {
  if (!word.includes(UNKNOWN)) return false;
  const pattern = word.replaceAll(UNKNOWN, '*');
  return ['-exec', '-execdir', '-ok', '-okdir'].some(action => matchesWildcard(pattern, action));
}
