import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { killProcesses } from '@ai-sdk/test-kit';

/** These tests run the build, not the source. Turbo rebuilds only what has changed. */
const build = () => void execFileSync('pnpm', ['--workspace-root', 'build'], { encoding: 'utf8' });

export default function setup(project) {
  build();
  const sitesDir = realpathSync(mkdtempSync(join(tmpdir(), 'stdio-')));
  // A daemon that outlived a run would go on with the build that it started with.
  function removeSites() {
    killProcesses(basename(sitesDir));
    rmSync(sitesDir, { recursive: true, force: true });
  }
  project.provide('sitesDir', sitesDir);
  project.onTestsRerun(() => {
    removeSites();
    build();
  });
  return removeSites;
}
