import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { localPath } from '../local/local-machine.ts';
import { createProcessChannels } from '../shell/channel.ts';
import { runScript } from '../shell/spawn-command.ts';

export type NodeInstallation = { node: string; npmDirectory: string | undefined };

/**
 * The real files behind `node` and `npm`. They are often under the home directory, of which the
 * sandbox should see no more than this.
 */
export async function findNodeInstallation(): Promise<NodeInstallation> {
  // The `node` on PATH may be a version manager's shim, which needs the host's whole environment.
  const reported = await runScript(createProcessChannels({ argv: ['/bin/sh'] }), {
    action: 'run the `node` on PATH',
    command: `if command -v node >/dev/null; then NODE_OPTIONS= node -e 'process.stdout.write(process.execPath)'; fi`,
  });
  const node = realpathSync(reported || process.execPath);

  const npmCli = [dirname(node), ...localPath().split(':')]
    .map(directory => join(directory, 'npm'))
    .concat(join(node, '../../lib/node_modules/npm/bin/npm-cli.js'))
    .filter(existsSync)
    .map(path => realpathSync(path))
    .find(path => basename(path) === 'npm-cli.js');
  return { node, npmDirectory: npmCli === undefined ? undefined : join(npmCli, '../..') };
}
