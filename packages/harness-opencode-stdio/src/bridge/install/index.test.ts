import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { install } from './index.ts';

/** A sandbox with no npm, in which another build has installed what `lock` names. */
function enterSandbox(lock) {
  const [root, before] = [mkdtempSync(join(tmpdir(), 'install-')), process.cwd()];
  mkdirSync(join(root, 'earlier/runtime/node_modules'), { recursive: true });
  writeFileSync(join(root, 'earlier/runtime/package-lock.json'), lock);
  writeFileSync(join(root, 'earlier/runtime/node_modules/opencode'), 'installed');
  mkdirSync(join(root, 'this'));
  process.chdir(join(root, 'this'));
  vi.stubEnv('PATH', root);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    process.chdir(before);
    rmSync(root, { recursive: true });
  });
}

it("takes OpenCode from an earlier build's install, so that an upgrade needs no network", async () => {
  enterSandbox('same');
  await install({ 'package-lock.json': 'same' });
  expect(readFileSync('runtime/node_modules/opencode', 'utf8')).toBe('installed');
});

it('installs anew when the earlier build had other packages', async () => {
  enterSandbox('other');
  await expect(install({ 'package-lock.json': 'same' })).rejects.toThrow(/npm/);
});
