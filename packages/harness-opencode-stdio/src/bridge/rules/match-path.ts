import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Matcher } from './matcher.ts';

/** One path of a call. Both forms are relative to the work directory, and may start with `..`. */
export interface PathUse {
  written: string;
  /** Where it leads, with links followed. */
  targets: string[];
  /** The call reads or lists all the files under it. */
  isSearched: boolean;
  /** Where another path leads, with links followed. */
  locate: (path: string) => string;
}

const isInside = (path: string): boolean => path.split('/')[0] !== '..';
const isUnder = (path: string, dir: string): boolean =>
  dir === '' || `${path}/`.startsWith(`${dir}/`);

export function pathMatcher({ written, targets, isSearched, locate }: PathUse): Matcher {
  return {
    isCoveredBy(pattern) {
      const { glob, isGlob } = toGlob(pattern);
      const globs = isGlob && !pattern.endsWith('/') ? [glob] : [glob, `${glob}/**`];
      const isDeepEnough = !isSearched || globs.some(each => each.endsWith('**'));
      return isDeepEnough && targets.every(path => isInside(path) && matches(globs, path, 's'));
    },
    isCaughtBy(pattern) {
      const { glob, base } = toGlob(pattern);
      // macOS volumes ignore case by default.
      const flags = process.platform === 'darwin' ? 'si' : 's';
      // The pattern may name a link, and the call the place that the link leads to.
      const realBase = locate(base);
      const throughBase = targets.flatMap(path => {
        if (isUnder(path, realBase)) return posix.join(base, path.slice(realBase.length));
        return isSearched && isUnder(realBase, path) ? base : [];
      });
      return [written, ...targets, ...(realBase === base ? [] : throughBase)].some(
        path =>
          (isInside(path) && matches([glob, `${glob}/**`], path, flags)) ||
          (isSearched && mayHold(path, glob, base)),
      );
    },
  };
}

/** Parentheses and bars are part of a name, as in `app/(admin)/**`, and not of a regular expression. */
function toGlob(pattern: string): { glob: string; base: string; isGlob: boolean } {
  const plain = posix.normalize(pattern.normalize()).replace(/\/$/, '').replace(/^\.$/, '**');
  const parts = plain.split('/');
  const firstGlob = parts.findIndex(part => /[*?[{\\]/.test(part));
  const base = firstGlob === -1 ? plain : parts.slice(0, firstGlob).join('/');
  return { glob: plain.replace(/(?<!\\)[()|]/g, '\\$&'), base, isGlob: firstGlob !== -1 };
}

function matches(globs: string[], path: string, flags: string): boolean {
  // The work directory itself has the empty path, which no glob matches.
  return path === ''
    ? globs.includes('**')
    : picomatch(globs, { dot: true, flags })(path.normalize());
}

/** Whether a file under `folder` could match a glob whose fixed start is `base`. */
function mayHold(folder: string, glob: string, base: string): boolean {
  const isTop = folder.split('/').every(part => part === '' || part === '..');
  const reachesDeeper = glob.includes('**') || glob.split('/').length > folder.split('/').length;
  return (
    isTop ||
    (isInside(folder) && (isUnder(base, folder) || (isUnder(folder, base) && reachesDeeper)))
  );
}
