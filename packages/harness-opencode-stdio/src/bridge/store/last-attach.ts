// An observer has none of the adapter's settings. So it runs the bridge that the last host ran, which it
// finds through a link, and a daemon that starts for it takes that host's settings from a file.
import { join } from 'node:path';
import * as v from 'valibot';
import { launchSchema } from '../../protocol/turn-setup.ts';
import { tolerate } from '../os/system-error.ts';
import type { FileSystem } from '../os/system.ts';
import type { Layout } from './layout.ts';
import { replaceFile } from './session-log.ts';

const FILE = 'last-attach.json';
const RUNTIME_LINK = 'runtime';

const lastAttachSchema = v.object({ workDir: v.string(), launch: launchSchema });

type LastAttach = v.InferOutput<typeof lastAttachSchema>;

export function readLastAttach(stateDir: string, fs: FileSystem): LastAttach {
  return v.parse(lastAttachSchema, JSON.parse(fs.readFileSync(join(stateDir, FILE), 'utf8')));
}

export function writeLastAttach(
  { stateDir, runtimeDir }: Layout,
  fs: FileSystem,
  { workDir, launch }: LastAttach,
): void {
  replaceFile(fs, join(stateDir, FILE), [{ workDir, launch }]);
  const link = join(stateDir, RUNTIME_LINK);
  const linked = tolerate(['ENOENT'], () => fs.readlinkSync(link));
  if (linked === runtimeDir) return;
  if (linked !== undefined) fs.unlinkSync(link);
  fs.symlinkSync(runtimeDir, link);
}
