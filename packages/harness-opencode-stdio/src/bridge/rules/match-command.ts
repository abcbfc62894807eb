import { basename } from 'node:path';
import { matchesWildcard } from '../../protocol/wildcard.ts';
import { parseCommandLine, type ShellCommand } from './command-line.ts';
import type { Matcher } from './matcher.ts';
import {
  MAX_LEADING_OPTIONS,
  programOf,
  throughOptions,
  UNKNOWN,
  unwrap,
  type Words,
} from './wrappers.ts';

/** Joins words, so that a space inside one argument never passes for the gap between two. */
const GAP = '\0';

/** Past either of these limits a command counts as unknown. No line that a person writes comes near. */
const MAX_WRAPPER_DEPTH = 16;
const MAX_CHARACTERS_READ = 32 * 1024 * 1024;

/** What a wrapper such as `env` runs, and with which options. An `allow` pattern must spell out both. */
interface Inner {
  commands: Words[];
  options: Words;
}

const UNKNOWN_INNER: Inner = { commands: [[UNKNOWN]], options: [] };

/** One matcher for each command that the line would run, those in `sh -c` and the like included. */
export function commandMatchers(
  line: string,
  { mayBeAllowed }: { mayBeAllowed: boolean },
): Matcher[] {
  const matchers: Matcher[] = [];
  let charactersLeft = MAX_CHARACTERS_READ;

  function addLine(text: string, depth: number): void {
    charactersLeft -= text.length;
    const commands = parseCommandLine(text);
    // Text that the shell puts into a script can hold any commands at all.
    if (depth > 0 && text.includes(UNKNOWN)) commands.push({ words: [UNKNOWN], isWhole: false });
    for (const { words, isWhole } of commands) {
      const readings: string[] = [];
      const inner = addReadings(words, readings, depth);
      matchers.push(
        toMatcher({ words, isWhole: isWhole && mayBeAllowed && depth === 0 }, readings, inner),
      );
    }
  }

  /** Adds each way in which `ask` and `deny` read the command. Gives what it runs. */
  function addReadings(words: Words, readings: string[], depth: number): Inner {
    const [name = ''] = words;
    const starts = words.length > 1 ? throughOptions(words, 1) : [1];
    charactersLeft -= words.join().length * starts.length;
    if (
      name.includes(UNKNOWN) ||
      charactersLeft < 0 ||
      depth > MAX_WRAPPER_DEPTH ||
      starts.length > MAX_LEADING_OPTIONS
    ) {
      readings.push(UNKNOWN, words.join(GAP));
      return UNKNOWN_INNER;
    }
    for (const spelling of new Set([name, basename(name), programOf(words)])) {
      // Options before a subcommand hide nothing: `git -C app push` is also read as `git push`.
      for (const start of starts) readings.push([spelling, ...words.slice(start)].join(GAP));
    }
    const { commands = [], options = [], scripts = [], programs = [] } = unwrap(words);
    for (const script of scripts) addLine(charactersLeft < 0 ? UNKNOWN : script, depth + 1);
    for (const program of programs) addReadings(program, readings, depth + 1);
    const deeper = commands.map(command => addReadings(command, readings, depth + 1));
    if (scripts.length > 0) return UNKNOWN_INNER;
    const sure = programOf(words) === 'find' ? commands : commands.slice(0, 1);
    return {
      commands: [...sure, ...deeper.flatMap(inner => inner.commands)],
      options: [...options, ...deeper.flatMap(inner => inner.options)],
    };
  }

  addLine(line, 0);
  return matchers;
}

function toMatcher({ words, isWhole }: ShellCommand, readings: string[], inner: Inner): Matcher {
  const text = words.join(GAP);
  const leavesFolder = words[0]?.split('/').includes('..');
  return {
    isCoveredBy(pattern) {
      const parts = pattern.split(/\s+/);
      // A `*` never stands for a way out of `scripts/*`.
      if (!isWhole || (leavesFolder && parts[0] !== words[0])) return false;
      return fits(parts.join(GAP), text) && spellsOut(parts, inner);
    },
    isCaughtBy(pattern) {
      const [name = '', ...rest] = pattern.split(/\s+/);
      const names = name.includes('*') ? [name] : [name, basename(name)];
      const patterns = names.map(spelling => [spelling, ...rest].join(GAP));
      const holds = (test: typeof fits): boolean =>
        patterns.some(each => readings.some(reading => test(each, reading)));
      return holds(fits) || (holds(couldFit) && 'maybe');
    },
  };
}

/** The end of the pattern must cover each inner command, so that an earlier `*` hides no part of one. */
function spellsOut(parts: string[], { commands, options }: Inner): boolean {
  const isNamed = (command: Words): boolean =>
    parts.some(
      (part, at) =>
        part === command[0] &&
        !part.includes('*') &&
        fits(parts.slice(at).join(GAP), command.join(GAP)),
    );
  const isListed = (option: string): boolean =>
    parts.some(part => !part.startsWith('*') && matchesWildcard(part, option));
  return commands.every(isNamed) && options.every(isListed);
}

/** A final ` *` also matches no arguments. */
function fits(pattern: string, text: string): boolean {
  return (
    matchesWildcard(pattern, text) ||
    (pattern.endsWith(`${GAP}*`) && matchesWildcard(pattern.slice(0, -2), text))
  );
}

/** Whether some value of the first unknown part, which may be any number of words, would fit. */
function couldFit(pattern: string, text: string): boolean {
  if (!text.includes(UNKNOWN)) return false;
  const known = text.slice(0, text.indexOf(UNKNOWN));
  const [fixed = '', afterWildcard] = pattern.split('*');
  return (
    `${fixed}${GAP}`.startsWith(known) || (afterWildcard !== undefined && known.startsWith(fixed))
  );
}
