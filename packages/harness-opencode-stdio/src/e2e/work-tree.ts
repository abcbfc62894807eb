import { execFileSync } from 'node:child_process';

export const sh = (cwd, command) =>
  execFileSync('sh', ['-ec', command], { cwd, encoding: 'latin1', stdio: 'pipe' });

export const COMMIT =
  'git add -A && git -c user.name=t -c user.email=t@example.com commit -qm change';

/** Every file under `dir` but those in a `.git`, with its content, target and executable bit. */
export const treeOf = dir =>
  sh(
    dir,
    "find . -name .git -prune -o -type l -printf '%p -> %l\\n' -o -type f -perm -100 -printf '%p +x\\n' , -type f -exec sha1sum {} + | LC_ALL=C sort",
  );
