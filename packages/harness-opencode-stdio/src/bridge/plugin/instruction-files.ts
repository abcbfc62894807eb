// OpenCode reads `AGENTS.md` and its like without a tool call. It follows any link, and takes the
// bytes for UTF-8. No hook comes before that read, so the text is mended on its way to the model.
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { isEnvFile, readText } from '../opencode/config/text-files.ts';

const HEADER = 'Instructions from: ';
const WITHHELD =
  '(Not included: this file is a link that leads out of the project or to its secrets. Reading it needs approval.)';

/** The instruction files that a system prompt quotes. */
export function findInstructionFiles(prompt: string): string[] {
  const headers = prompt.split('\n').filter(line => line.startsWith(`${HEADER}/`));
  return headers.map(line => line.slice(HEADER.length));
}

/**
 * Decodes each quoted file again. With a `projectRoot`, it also withholds a file of the project that links
 * to something for which the `read` tool would need approval.
 */
export function repairInstructions(
  text: string,
  files: string[],
  projectRoot: string | undefined,
): string {
  return files.reduce((repaired, file) => {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return repaired;
    const quoted = `${HEADER}${file}\n${new TextDecoder().decode(readFileSync(file))}`;
    const isWithheld = projectRoot !== undefined && linksOut(file, projectRoot);
    if (isWithheld && !repaired.includes(quoted)) {
      throw new Error(
        `${file} links out of the project, to a file that is changing. Remove the link.`,
      );
    }
    return repaired.replace(
      quoted,
      () => `${HEADER}${file}\n${isWithheld ? WITHHELD : readText(file)}`,
    );
  }, text);
}

function linksOut(file: string, projectRoot: string): boolean {
  const realRoot = realpathSync(projectRoot);
  const topFolder = (root: string, path: string): string | undefined =>
    relative(root, path).split(sep)[0];
  // A file that is not in the project was named by the host's own config.
  if ([projectRoot, realRoot].every(root => topFolder(root, file) === '..')) return false;
  const target = realpathSync(file);
  return topFolder(realRoot, target) === '..' || isEnvFile(relative(realRoot, target));
}
