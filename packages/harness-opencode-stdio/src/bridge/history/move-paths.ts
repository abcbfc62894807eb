/** After one of these a slash continues another path, as in `src/app`, `~/app` or `${ROOT}/app`. */
const PATH_SO_FAR = /[\p{L}\p{N}_.~@*)\]}]$/u;
/** These end in a letter or a digit too, and are no path: a JSON escape, a colour, and an option such as `-I`. */
const NO_PATH = /(\\[bfnrt]|\\u[\da-f]{4}|\\u001b\[[\d;]*m|[ "]-[A-Za-z])$/;
const LOOK_BEHIND = 32;

/** Gives a function that moves the paths in a JSON text from one work directory to another. */
export function createPathMover(from: string, to: string): (json: string) => string {
  const [oldDir = '', newDir = ''] = [from, to].map(path => JSON.stringify(path).slice(1, -1));
  return json =>
    json.replaceAll(oldDir, (_match, at: number) => {
      const before = json.slice(Math.max(0, at - LOOK_BEHIND), at);
      const startsPath = !PATH_SO_FAR.test(before) || NO_PATH.test(before);
      return startsPath && !/[\w.-]/.test(json.charAt(at + oldDir.length)) ? newDir : oldDir;
    });
}
