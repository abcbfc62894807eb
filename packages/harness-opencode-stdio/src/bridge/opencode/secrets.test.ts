import * as fc from 'fast-check';
import { memfs } from 'memfs';
import { expect, it } from 'vitest';
import { createLayout } from '../store/layout.ts';
import { SessionLog } from '../store/session-log.ts';
import { Secrets } from './secrets.ts';

function createDisk() {
  const { fs } = memfs();
  const layout = createLayout({ workDir: '/work', stateDir: '/state' });
  fs.mkdirSync('/state');
  return {
    log: () => fs.readFileSync(layout.logFile, 'utf8'),
    startDaemon(...told) {
      const secrets = new Secrets();
      secrets.rememberIn(new SessionLog(layout, fs));
      secrets.learn({ secrets: told, providers: [] });
      return secrets;
    },
  };
}

it('hides in a later daemon just what the daemon that was told would hide', () => {
  const text = options =>
    fc.string({ unit: fc.constantFrom('a', 'b', 'é', '😀', '"'), ...options });
  return fc.assert(
    fc.property(text({ minLength: 8 }), fc.array(text()), (secret, pieces) => {
      const disk = createDisk();
      const said = pieces.join(secret);
      const hidden = disk.startDaemon(secret).hide(said);

      expect(hidden).not.toContain(secret);
      expect(disk.startDaemon().hide(said)).toBe(hidden);
    }),
    { seed: 1 },
  );
});

it('hides all of a secret that holds another', () => {
  const disk = createDisk();
  disk.startDaemon('password', 'password-and-more');

  expect(disk.startDaemon().hide('a password-and-more b')).toBe('a [redacted] b');
});

it('records a secret once, and never its value', () => {
  const disk = createDisk();
  disk.startDaemon('the-secret-value', 'the-secret-value');
  disk.startDaemon('the-secret-value');

  expect(disk.log().match(/secret-given/g)).toHaveLength(1);
  expect(disk.log()).not.toContain('secret-value');
});
