// Runs inside OpenCode, once for the anchor directory and once for each load of the work directory.
// OpenCode calls every export of this module as a plugin, so it must have only one.
import type { PluginOptions } from '../opencode/plugin-rpc.ts';
import { connectToDaemon, type DaemonRpc, type OpenCodeClient } from './daemon-rpc.ts';
import { createHooks } from './hooks.ts';

let connection: DaemonRpc | undefined;

export async function OpenCodeStdioPlugin(
  { client, directory }: { client: OpenCodeClient; directory: string },
  options: PluginOptions,
): Promise<object> {
  connection ??= connectToDaemon(client, options);
  if (directory !== options.anchorDir) return createHooks(connection, options);
  // `opencode debug wait` exits a day after its own directory has loaded, so that never finishes.
  return Promise.race<never>([]);
}
