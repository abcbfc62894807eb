import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { requireProgram } from '../../../test-kit/src/require-program.ts';
import { temporaryDirectory } from '../testing/helpers.ts';
import { isBubblewrapAvailable } from './availability.ts';
import { hidePrivateFiles } from './private-files.ts';
import { systemArguments } from './system-arguments.ts';

beforeEach(async context => requireProgram(context, 'bubblewrap', await isBubblewrapAvailable()));

it.each([
  [[], ['open/public']],
  [['open/own'], ['open/own', 'open/public']],
  [['closed/one'], ['closed/one', 'open/public']],
  [['open'], ['open/public']],
])('told to keep %j, shows %j', async (kept, shown) => {
  const directory = await temporaryDirectory();
  const setUp = `umask 022; chmod 755 .; mkdir open closed
    echo text | tee open/public open/own open/group closed/one closed/two
    chmod 600 open/own; chmod 640 open/group; chmod 750 closed; ln -s own open/link`;
  execFileSync('sh', ['-ec', setUp], { cwd: directory });

  const keptPaths = kept.map(name => join(directory, name));
  const args = [
    systemArguments({ sharesNetwork: false }),
    ['--ro-bind', directory, directory, '--chdir', directory],
    hidePrivateFiles(directory, keptPaths).args,
    ['grep', '-rl', 'text', 'closed', 'open'],
  ].flat();
  const found = execFileSync('bwrap', args, { encoding: 'utf8' });
  expect(found.trim().split('\n').toSorted()).toEqual(shown);
});
