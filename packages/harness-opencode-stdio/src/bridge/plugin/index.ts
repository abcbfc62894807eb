// Runs inside OpenCode, once for the anchor directory and once for each load of another.
// OpenCode calls every export of this module as a plugin, so it must have only one.
import type { PluginOptions } from '../opencode/plugin-rpc.ts';
import { connectToDaemon, type DaemonRpc, type OpenCodeClient } from './daemon-rpc.ts';
import { skipProgressLog } from './database.ts';
import { createHooks } from './hooks.ts';
import { watchNetworkRefusals } from './network-refusals.ts';
import { rehearsalHooks } from './rehearsal-hooks.ts';
import { watchCommands } from './watch-commands.ts';

let connection: DaemonRpc | undefined;

export async function OpenCodeStdioPlugin(
  { client, directory }: { client: OpenCodeClient; directory: string },
  options: PluginOptions,
): Promise<object> {
  if (!connection) {
    watchCommands();
    watchNetworkRefusals();
  }
  connection ??= connectToDaemon(client, options);
  if (directory === options.rehearsalDir) return rehearsalHooks();
  if (directory !== options.anchorDir) {
    skipProgressLog(options.historyFile);
    return createHooks(connection, options);
  }
  // `opencode debug wait` exits a day after the anchor directory has loaded, so this load never ends.
  return Promise.race<never>([]);
}
