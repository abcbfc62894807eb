import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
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

/** These are hidden, because a sandbox that root started could read them as their owner. */
const SYSTEM_SECRETS = [
  '/etc/shadow',
  '/etc/shadow-',
  '/etc/gshadow',
  '/etc/gshadow-',
  '/etc/ssh',
  '/etc/ssl/private',
];

/** bubblewrap's arguments for new namespaces that hold the operating system and nothing else. */
export function systemArguments({ sharesNetwork }: { sharesNetwork: boolean }): string[] {
  return [
    ['--unshare-all', '--unshare-user', '--new-session'],
    ['--cap-drop', 'ALL'],
    sharesNetwork ? ['--share-net'] : [],
    ...SYSTEM_DIRECTORIES.filter(existsSync).map(showSystemDirectory),
    ...SYSTEM_SECRETS.filter(existsSync).map(hide),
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

function hide(path: string): string[] {
  return statSync(path).isDirectory()
    ? ['--tmpfs', path, '--remount-ro', path]
    : ['--ro-bind', '/dev/null', path];
}
