import { basename } from 'node:path';
import { matchesWildcard } from '../../protocol/wildcard.ts';
import { parseCommandLine, type ShellCommand } from './command-line.ts';
import type { Matcher } from './matcher.ts';
import { throughOptions, UNKNOWN, unwrap, type Words } from './wrappers.ts';

/** Joins words, so that a space inside one argument never passes for the gap between two. */
const GAP = '\0';

/** Past any of these limits a command counts as unknown. No line that a person writes comes near. */
const MAX_WRAPPER_DEPTH = 16;
const MAX_LEADING_OPTIONS = 500;
const MAX_CHARACTERS_READ = 32 * 1024 * 1024;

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
      const innerNames = addReadings(words, readings, depth);
      matchers.push(
        toMatcher({ words, isWhole: isWhole && mayBeAllowed && depth === 0 }, readings, innerNames),
      );
    }
  }

  /** Adds each way in which `ask` and `deny` read the command. Gives the names of those that it runs. */
  function addReadings(words: Words, readings: string[], depth: number): string[] {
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
      return [UNKNOWN];
    }
    // macOS finds a program whatever the case of its name.
    for (const spelling of new Set([name, basename(name), basename(name).toLowerCase()])) {
      // Options before a subcommand hide nothing: `git -C app push` is also read as `git push`.
      for (const start of starts) readings.push([spelling, ...words.slice(start)].join(GAP));
    }
    const { commands = [], scripts = [], programs = [] } = unwrap(words);
    for (const script of scripts) addLine(charactersLeft < 0 ? UNKNOWN : script, depth + 1);
    for (const program of programs) addReadings(program, readings, depth + 1);
    const deeper = commands.flatMap(inner => addReadings(inner, readings, depth + 1));
    if (scripts.length > 0) return [UNKNOWN];
    const sure = basename(name) === 'find' ? commands : commands.slice(0, 1);
    return [...sure.map(([inner = '']) => inner), ...deeper];
  }

  addLine(line, 0);
  return matchers;
}

function toMatcher(
  { words, isWhole }: ShellCommand,
  readings: string[],
  innerNames: string[],
): Matcher {
  const text = words.join(GAP);
  const leavesFolder = words[0]?.split('/').includes('..');
  return {
    isCoveredBy(pattern) {
      const parts = pattern.split(/\s+/);
      // A `*` never stands for a program that this one runs, or for a way out of `scripts/*`.
      const named = leavesFolder ? [words[0], ...innerNames] : innerNames;
      return (
        isWhole && named.every(name => parts.includes(name ?? '')) && fits(parts.join(GAP), text)
      );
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
