// Picks from a command line the words that may name where its files come from. No shell parser would do
// here, since paths also stand inside the text that is given to `python -c`.
import { homedir } from 'node:os';

/** A command that holds a whole file has thousands of words, and its paths come early. */
const MAX_WORDS = 500;

/** A script or a program that is run by its path. A path that begins a line may be one of a list instead. */
const PROGRAM =
  /(?:\b(?:node|tsx|python[\d.]*|ruby|perl|bash|sh) |^|[;&|] ?)([\w.~-]*\/[\w./-]+)(?=[\s;&|]|$)/g;
const VIEWER = /(?<=^|[;&\n]) ?(ls|du|cat|head|tail|grep|wc) [^;&\n]*/g;
const REMOVAL = /(?<![\w-])rm\s[^;&|\n$`]*/g;
const OUTPUT = /(>>?|\btee (?:-a )?)\s*([^\s;|&<>()]+)/g;

/** `removed` are the words that stand only after `rm`. */
export function findPlaces(command: string): { read: string[]; removed: string[] } {
  const programs = new Set(Array.from(command.matchAll(PROGRAM), ([, path]) => path));
  const logs = findLogs(command);
  const text = withoutViewers(command).replaceAll(OUTPUT, ' ').replaceAll(PROGRAM, ' ; ');
  const [all = [], read = []] = [text, text.replaceAll(REMOVAL, ' ')].map(part =>
    findWords(part).filter(word => !logs.has(word)),
  );
  return { read, removed: all.filter(word => !read.includes(word) && !programs.has(word)) };
}

/** After the line's last pipe, redirection or substitution, what a program prints reaches only the model. */
function withoutViewers(command: string): string {
  const end = Math.max(...['|', '>', ')', '`'].map(sign => command.lastIndexOf(sign)));
  // The sign stays with the rest, so that the command right after it is not taken for a viewer.
  const from = Math.max(end, 0);
  return command.slice(0, from) + command.slice(from).replaceAll(VIEWER, ' ');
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
  const paths = [...quoted.slice(0, MAX_WORDS), ...bare.slice(0, MAX_WORDS)].flatMap(word => {
    const parts = word
      .replaceAll('\\ ', ' ')
      .replace(/^(~|\$HOME|\$\{HOME\})(?=\/)/, () => homedir())
      .split('/');
    // A pattern or a variable stands for the folder in which it looks.
    const pattern = parts.findIndex(part => /[*?[{$]/.test(part));
    const path = parts.join('/');
    return pattern === -1 ? path : [path, [...parts.slice(0, pattern), ''].join('/')];
  });
  // An installed program, as in `env /usr/bin/make`, is not where files come from.
  return [...new Set(paths)].filter(
    path => !(path.startsWith('/') && /\/s?bin\/[^/]+$/.test(path)),
  );
}
