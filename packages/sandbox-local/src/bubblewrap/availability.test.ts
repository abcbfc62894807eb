import { expect, it } from 'vitest';
import { explainBlock } from './availability.ts';

it.each([
  ['bwrap: setting up uid map: Permission denied', {}, 'bwrap-userns-restrict'],
  ['', { 'kernel/apparmor_restrict_unprivileged_userns': '1' }, 'bwrap-userns-restrict'],
  ['', { 'kernel/unprivileged_userns_clone': '0' }, 'kernel.unprivileged_userns_clone=1'],
  ['', { 'user/max_user_namespaces': '0' }, 'user.max_user_namespaces='],
  ['bwrap: No permissions to create new namespace', {}, 'seccomp=unconfined'],
])('names the cure for %j with %j', (stderr, settings, cure) => {
  expect(explainBlock(stderr, name => settings[name])).toContain(cure);
});
