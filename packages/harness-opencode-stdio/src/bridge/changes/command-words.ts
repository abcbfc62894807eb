// Picks from a command line the words that may name where its files come from. No shell parser would do
// here, since paths also stand inside the text that is given to `python -c`.
import { homedir } from 'node:os';

/** A command that holds a whole file has thousands of words, and its paths come early. */
const MAX_WORDS = 500;

const START = String.raw`(?<=(?:^|[;&|]|(?<!\\)\n)[ \t]{0,40})`;
/** A program or a script that is run by its path, such as `./target/app` or `node dist/main.js`. */
const PROGRAM = new RegExp(
  String.raw`${START}(?:(?:node|tsx|python[\d.]*|ruby|perl|bash|sh) +)?([\w.~-]*/[\w./-]+)(?=[\s;&|]|$)`,
  'g',
);
/** These show only names and sizes, unless a pipe takes that further. */
const LISTING = new RegExp(String.raw`${START}(?:ls|du) [^;&|\n$\`]*(?=[;&\n]|$)`, 'g');
const REMOVAL = /(?<![\w-])rm\s[^;&|\n$`]*/g;
const OUTPUT = /(>>?|\btee (?:-a )?)\s*([^\s;|&<>()]+)/g;

/** `removed` are the words that stand only after `rm`. */
export function findPlaces(command: string): { read: string[]; removed: string[] } {
  const programs = new Set(Array.from(command.matchAll(PROGRAM), ([, path]) => path));
  const logs = findLogs(command);
  const text = command.replaceAll(OUTPUT, ' ').replaceAll(LISTING, ' ');
  const [all = [], read = []] = [text, text.replaceAll(REMOVAL, ' ')].map(part =>
    findWords(part).filter(word => !programs.has(word) && !logs.has(word)),
  );
  return { read, removed: all.filter(word => !read.includes(word)) };
}

/** A file that the command empties before it reads it holds nothing older that it could copy. */
function findLogs(command: string): Set<string> {
  const outputs = [...command.matchAll(OUTPUT)].slice(0, MAX_WORDS);
  return new Set(
    outputs.flatMap(({ 1: operator = '', 2: path = '', index }) =>
      /^(>|tee )$/.test(operator) && command.indexOf(path) > index ? path : [],
    ),
  );
}

function findWords(text: string): string[] {
  const bare = text.match(/(?:\\ |[^\s'"`;|&<>(),=])+/g) ?? [];
  const quoted = [/(?<=")[^"\n]+(?=")/g, /(?<=')[^'\n]+(?=')/g].flatMap(it => text.match(it) ?? []);
  const paths = [...quoted.slice(0, MAX_WORDS), ...bare.slice(0, MAX_WORDS)].map(word => {
    const parts = word
      .replaceAll('\\ ', ' ')
      .replace(/^(~|\$HOME|\$\{HOME\})(?=\/)/, () => homedir())
      .split('/');
    // A pattern or a variable stands for the folder in which it looks.
    const pattern = parts.findIndex(part => /[*?[{$]/.test(part));
    return (pattern === -1 ? parts : [...parts.slice(0, pattern), '']).join('/');
  });
  return [...new Set(paths)].filter(path => !/\/\.?s?bin\/[^/]+$/.test(path));
}
