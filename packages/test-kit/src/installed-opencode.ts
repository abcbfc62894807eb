import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { rgPath } from '@vscode/ripgrep';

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
