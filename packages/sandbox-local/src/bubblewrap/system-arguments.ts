import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { isWithin } from '../local/local-machine.ts';

const SYSTEM_DIRECTORIES = [
  '/usr',
  '/bin',
  '/sbin',
  '/lib',
  '/lib32',
  '/lib64',
  '/etc',
  '/opt',
  '/nix/store',
  '/home/linuxbrew/.linuxbrew',
];

/** bubblewrap's arguments for new namespaces that hold the operating system and nothing else. */
export function systemArguments({ sharesNetwork }: { sharesNetwork: boolean }): string[] {
  return [
    ['--unshare-all', '--unshare-user', '--new-session'],
    ['--cap-drop', 'ALL'],
    sharesNetwork ? ['--share-net'] : [],
    ...SYSTEM_DIRECTORIES.filter(existsSync).map(showSystemDirectory),
    ['--proc', '/proc'],
    ['--dev', '/dev'],
  ].flat();
}

/** With systemd-resolved or WSL, `/etc/resolv.conf` is a link that leads out of `/etc`. */
export function resolverPaths(): string[] {
  return ['/etc/resolv.conf'].filter(existsSync).map(path => realpathSync(path));
}

/** Whether `path` is in sight without a mount of its own. */
export function isSystemPath(path: string): boolean {
  return SYSTEM_DIRECTORIES.some(directory => isWithin(path, directory));
}

function showSystemDirectory(path: string): string[] {
  return lstatSync(path).isSymbolicLink()
    ? ['--symlink', readlinkSync(path), path]
    : ['--ro-bind', path, path];
}
