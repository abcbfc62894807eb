import { existsSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { certificatePaths } from '../local/host-environment.ts';
import { isWithin } from '../local/local-machine.ts';
import { SHARED_DIRECTORY } from '../network/layout.ts';
import { isProxied, type NetworkSetting } from '../network/settings.ts';
import { realPath } from './git/checkouts.ts';
import type { NodeInstallation } from './node-installation.ts';
import { hidePrivateFiles } from './private-files.ts';
import { projectMounts, type Mounts } from './project-mounts.ts';
import { isSystemPath, resolverPaths, systemArguments } from './system-arguments.ts';

/** Where a sandbox sees its own directory. Being fixed, it keeps a bootstrap's absolute paths valid. */
export const INSIDE = '/sandbox';
/** Where the sandbox's server finds `Mounts.guarded`. */
export const GUARDED_LIST: string = `${INSIDE}/guarded.json`;
const SSH_CONFIG = '/etc/ssh';

/** What a sandbox can reach. It is fixed for as long as the sandbox runs. */
export type Access = {
  network: NetworkSetting;
  project: string | undefined;
  readOnlyPaths: readonly string[];
};

/** All that one sandbox sees. */
export function planMounts(
  directory: string,
  { network, project, readOnlyPaths }: Access,
  { node, npmDirectory }: NodeInstallation,
): Mounts {
  const needed = [node, npmDirectory ?? [], certificatePaths(), resolverPaths()].flat();
  const tools = needed.filter(path => !isSystemPath(path));
  const kept = [...needed, ...readOnlyPaths].flatMap(path => realPath(path) ?? []);
  const npmCommands = npmDirectory === undefined ? [] : ['npm', 'npx'];

  const hidden = hidePrivateFiles('/etc', kept);
  const shown =
    project === undefined
      ? { args: [], guarded: [], links: [], protectsGit: false }
      : projectMounts(project, join(directory, 'workspace/project'), `${INSIDE}/workspace/project`);

  const args = [
    systemArguments({ sharesNetwork: network === true }),
    hidden.args,
    // ssh refuses to start if a config that it includes is not root's, and inside, root's files are nobody's.
    existsSync(SSH_CONFIG) ? ['--tmpfs', SSH_CONFIG, '--remount-ro', SSH_CONFIG] : [],
    // `/tmp` is empty at every start, so that no link that a command left can redirect a mount under it.
    ['--tmpfs', '/tmp'],
    // These are mounted one by one, because their parent also holds the host's sockets and the proxy's key.
    ...['home', 'workspace', 'handover'].map(name => [
      '--bind',
      join(directory, name),
      join(INSIDE, name),
    ]),
    ['--ro-bind-try', join(directory, 'bootstrap'), `${INSIDE}/bootstrap`],
    isProxied(network)
      ? ['--ro-bind', join(directory, SHARED_DIRECTORY), join(INSIDE, SHARED_DIRECTORY)]
      : [],
    ...tools.map(path => ['--ro-bind-try', path, path]),
    ...readOnlyPaths.map(path => ['--ro-bind', path, path]),
    shown.args,
    ...viewsOfStore(directory, readOnlyPaths).map(path => ['--tmpfs', path, '--remount-ro', path]),
    ['--symlink', node, `${INSIDE}/bin/node`],
    ...npmCommands.map(name => [
      '--symlink',
      `${npmDirectory}/bin/${name}-cli.js`,
      `${INSIDE}/bin/${name}`,
    ]),
    ['--remount-ro', '/'],
    ['--chdir', '/'],
  ].flat();
  return { ...shown, args, guarded: [...hidden.paths, ...shown.guarded] };
}

/** The paths at which the store would be in sight. It is hidden, since a read-only socket still works. */
function viewsOfStore(directory: string, readOnlyPaths: readonly string[]): string[] {
  const store = join(directory, '../..');
  const views = readOnlyPaths.filter(existsSync).flatMap(path => {
    const physical = realpathSync(path);
    return isWithin(store, physical) ? [join(path, relative(physical, store))] : [];
  });
  return isSystemPath(store) ? [store, ...views] : views;
}
