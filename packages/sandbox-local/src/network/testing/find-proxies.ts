import { readdir, readFile, readlink } from 'node:fs/promises';

/** The ids of the proxies of the sandboxes under `root`. */
export async function findProxies(root: string): Promise<number[]> {
  const pids = (await readdir('/proc')).map(Number).filter(Boolean);
  // A process may end, or belong to another user.
  const checks = await Promise.allSettled(
    pids.map(async pid => {
      const isProxy = (await readFile(`/proc/${pid}/comm`, 'utf8')) === 'sandbox-proxy\n';
      return isProxy && (await readlink(`/proc/${pid}/cwd`)).startsWith(root) ? [pid] : [];
    }),
  );
  return checks.flatMap(check => (check.status === 'fulfilled' ? check.value : []));
}
