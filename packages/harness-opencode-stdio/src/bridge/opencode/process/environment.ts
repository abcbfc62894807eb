import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Launch } from '../../../protocol/turn-setup.ts';
import type { PluginOptions } from '../plugin-rpc.ts';
import { isWritable } from '../../os/access.ts';
import { OWNER_VARIABLE } from '../../os/process-sweep.ts';
import type { Layout } from '../../store/layout.ts';

/** Readies OpenCode's private home for a launch. */
export function prepareHome(layout: Layout): void {
  for (const dir of [layout.anchorDir, layout.rehearsalDir]) mkdirSync(dir, { recursive: true });
  // OpenCode installs its plugin package into the config directory unless it seems to be there.
  // That takes over a minute when npm is out of reach, and our plugin does not need it.
  const { configDir } = layout;
  mkdirSync(join(configDir, 'node_modules'), { recursive: true });
  const lock = { packages: { '': { dependencies: { '@opencode-ai/plugin': '*' } } } };
  writeFileSync(join(configDir, 'package-lock.json'), JSON.stringify(lock));
  // An earlier launch left these. The first turn writes them anew, before OpenCode loads the work directory.
  rmSync(layout.catalogueFile, { force: true });
  rmSync(layout.configFile, { force: true });
  rmSync(join(configDir, 'opencode.json'), { force: true });
}

/**
 * OpenCode's environment. It holds no secret: the agent's shell can read it from /proc. It does not
 * tune Bun's engine either: a smaller heap slows long replies, and an unknown option stops the start.
 */
export function createEnvironment(layout: Layout, launch: Launch): NodeJS.ProcessEnv {
  const { homeDir, runtimeDir } = layout;
  const untrusted = launch.trustProjectConfig ? undefined : '1';
  const overrides: NodeJS.ProcessEnv = {
    XDG_CACHE_HOME: join(homeDir, 'cache'),
    XDG_CONFIG_HOME: join(homeDir, 'config'),
    XDG_DATA_HOME: join(homeDir, 'data'),
    XDG_STATE_HOME: join(homeDir, 'state'),
    // This hides `~/.opencode` and `~/.claude` from OpenCode, while providers still find `~/.aws` and the like.
    OPENCODE_TEST_HOME: homeDir,
    OPENCODE_DB: layout.historyFile,
    OPENCODE_CONFIG: layout.configFile,
    OPENCODE_CONFIG_CONTENT: undefined,
    OPENCODE_CONFIG_DIR: undefined,
    OPENCODE_PURE: undefined,
    OPENCODE_MODELS_PATH: layout.catalogueFile,
    OPENCODE_DISABLE_AUTOUPDATE: '1',
    OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
    OPENCODE_DISABLE_MODELS_FETCH: '1',
    OPENCODE_DISABLE_PROJECT_CONFIG: untrusted,
    OPENCODE_DISABLE_EXTERNAL_SKILLS: untrusted,
    // With no network, an install of a provider's SDK then fails at once.
    npm_config_fetch_retries: '0',
  };

  const pluginOptions: PluginOptions = {
    anchorDir: layout.anchorDir,
    rehearsalDir: layout.rehearsalDir,
    historyFile: layout.historyFile,
    shellEnv: Object.fromEntries(
      Object.keys(overrides).map(key => [key, process.env[key] ?? null]),
    ),
  };
  const plugin = [pathToFileURL(join(runtimeDir, 'plugin.mjs')).href, pluginOptions];
  const ripgrep = `node_modules/@vscode/ripgrep-${process.platform}-${process.arch}/bin`;
  return {
    ...process.env,
    ...overrides,
    ...replaceTemporaryDirectory(layout),
    // The escape keeps OpenCode from expanding `{env:…}` and `{file:…}` in a path.
    OPENCODE_CONFIG_CONTENT: JSON.stringify({ plugin: [plugin] }).replace(
      /\{(?=env:|file:)/g,
      '\\u007b',
    ),
    PATH: [process.env.PATH, join(runtimeDir, ripgrep)].join(delimiter),
    [OWNER_VARIABLE]: layout.owner,
  };
}

/** OpenCode does not start if it cannot write to the temporary directory, as under a read-only root. */
function replaceTemporaryDirectory({ stateDir }: Layout): NodeJS.ProcessEnv {
  if (isWritable(tmpdir())) return {};
  const TMPDIR = join(stateDir, 'tmp');
  mkdirSync(TMPDIR, { recursive: true });
  return { TMPDIR };
}
