import { resolve } from 'node:path';
import { createProvider, type LocalSandboxProvider } from '../provider.ts';
import { createDirectoryRuntime } from './directory-runtime.ts';
import { defaultRoot } from './local-machine.ts';

export type LocalSandboxSettings = {
  /** `'none'` runs ordinary processes of this user. */
  isolation: 'none';
  /** Where sandboxes and cached bootstraps are kept. Default: `ai-sdk-sandbox` in the user's cache directory. */
  root?: string;
  /** An existing directory that appears as `project` in the working directory. It is never deleted. */
  project?: string;
  /** Variables for every command. */
  env?: Readonly<Record<string, string>>;
};

/** Sandboxes on this machine. Nothing is touched until a session is created. */
export function createLocalSandbox(settings: LocalSandboxSettings): LocalSandboxProvider {
  return createProvider(
    createDirectoryRuntime({
      root: resolve(settings.root ?? defaultRoot()),
      project: settings.project === undefined ? undefined : resolve(settings.project),
      env: settings.env ?? {},
    }),
  );
}
