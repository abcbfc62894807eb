import { expect, it, vi } from 'vitest';
import { explainBlock, findBubblewrapObstacle } from './availability.ts';

vi.mock('../local/local-machine.ts', () => ({ localPath: () => '/nowhere' }));

it.each([
  ['bwrap: setting up uid map: Permission denied', {}, 'bwrap-userns-restrict'],
  ['', { 'kernel/apparmor_restrict_unprivileged_userns': '1' }, 'bwrap-userns-restrict'],
  ['', { 'kernel/unprivileged_userns_clone': '0' }, 'kernel.unprivileged_userns_clone=1'],
  ['', { 'user/max_user_namespaces': '0' }, 'user.max_user_namespaces='],
  ['bwrap: No permissions to create new namespace', {}, 'seccomp=unconfined'],
])('names the cure for %j with %j', (stderr, settings, cure) => {
  expect(explainBlock(stderr, name => settings[name])).toContain(cure);
});

it.runIf(process.platform === 'linux')(
  'says that bubblewrap is missing, and leaves no timer that would keep the program from ending',
  async () => {
    const timers = () => process.getActiveResourcesInfo().filter(name => name === 'Timeout').length;
    const before = timers();

    expect(await findBubblewrapObstacle()).toContain('not installed');
    expect(timers()).toBeLessThanOrEqual(before);
  },
);
