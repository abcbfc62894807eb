import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { rgPath } from '@vscode/ripgrep';
import { RUN_VARIABLE } from './processes.ts';

const manifest = createRequire(import.meta.url).resolve('opencode-ai/package.json');
const openCodePath = realpathSync(join(dirname(manifest), 'bin/opencode.exe'));
const ripgrepDir = dirname(realpathSync(rgPath));

/** The pinned OpenCode of this workspace, for `openCodePath`, and what bubblewrap must show of it. */
export const INSTALLED_OPENCODE: { path: string; readOnlyPaths: string[] } = {
  path: openCodePath,
  readOnlyPaths: [openCodePath, ripgrepDir],
};

/** Sandbox variables under which OpenCode downloads nothing: neither ripgrep nor a provider's SDK. */
export function offlineEnvironment(): Record<string, string> {
  return { PATH: [process.env.PATH, ripgrepDir].join(delimiter), npm_config_offline: 'true' };
}

/** Sandbox variables of a test, whose processes `findProcesses(run)` then finds. */
export function testEnvironment(run: string): Record<string, string> {
  // OpenCode's optimising compilers take a fifth of its start, and most tests end before that pays
  // off. These leave them only the hottest code. Bun refuses to start on a name that it lacks.
  return {
    [RUN_VARIABLE]: run,
    BUN_JSC_useFTLJIT: '0',
    BUN_JSC_thresholdForOptimizeAfterWarmUp: '10000',
  };
}
