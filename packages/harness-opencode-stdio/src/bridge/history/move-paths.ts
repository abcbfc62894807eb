/** Gives a function that moves the paths in a JSON text from one work directory to another. */
export function createPathMover(from: string, to: string): (json: string) => string {
  const [oldDir = '', newDir = ''] = [from, to].map(path => JSON.stringify(path).slice(1, -1));
  return json =>
    json
      .split(oldDir)
      .reduce((moved, rest) => moved + (/^[\w.-]/.test(rest) ? oldDir : newDir) + rest);
}
