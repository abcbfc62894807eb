const ESCAPES: Record<string, string> = {
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

/** Git quotes an unusual path as C would, and may write its bytes in octal. */
function unquote(path: string): string {
  if (!path.startsWith('"')) return path;
  return path
    .slice(1, -1)
    .replaceAll(/((?:\\[0-7]{3})+)|\\(.)/g, (_, octal?: string, letter = '') => {
      if (!octal) return ESCAPES[letter as string] ?? (letter as string);
      const bytes = octal
        .split('\\')
        .slice(1)
        .map(digits => parseInt(digits, 8));
      return new TextDecoder().decode(Uint8Array.from(bytes));
    });
}

/** The readable part of each file's diff, by path. The patch has no renames, so a header names one path twice. */
export function splitPatch(patch: string): Map<string, string> {
  const diffs = new Map<string, string>();
  // Not `^` with the `m` flag, which also matches after a carriage return inside a line.
  for (const section of `\n${patch}`.split('\ndiff --git ').slice(1)) {
    const [header = '', ...lines] = section.split('\n');
    const path = unquote(header.slice(0, (header.length - 1) / 2)).slice('a/'.length);
    const start = lines.findIndex(line => line.startsWith('@@'));
    const body = lines.includes('GIT binary patch')
      ? 'A binary file'
      : lines.slice(Math.max(start, 0)).join('\n');
    // A file that becomes a link is deleted and created.
    diffs.set(path, diffs.has(path) ? `${diffs.get(path)}\n${body}` : body);
  }
  return diffs;
}
