import { isUtf8 } from 'node:buffer';
import { rmSync } from 'node:fs';
import { BridgeError } from '../bridge-error.ts';
import { joinFields, OutputLimitError } from './git.ts';
import type { ObjectId, ObjectStore } from './objects.ts';
import type { BytePath } from './paths.ts';
import { isExecutable, type Entry } from './snapshot.ts';

/** A patch is in the daemon's memory about eight times over on its way to the host. */
export const MAX_PATCH_BYTES: number = 16 * 1024 * 1024;
/** Git holds both versions of a file in memory to compare them. */
const MAX_COMPARED_BYTES = 64 * 1024 * 1024;

/** The two versions of a file or link. A missing one means that it was created or deleted. */
export interface FileVersions {
  path: BytePath;
  before?: Entry;
  after?: Entry;
}

export class PatchLimitError extends BridgeError {
  constructor() {
    super(
      'limit',
      `The changes make a patch of over ${MAX_PATCH_BYTES / 2 ** 20} MiB, or change a file of over ${MAX_COMPARED_BYTES / 2 ** 20} MiB. ` +
        'Copy the large files out of the sandbox instead, or have git ignore them. ' +
        '`exportSession` can leave the changes out, with `files: false`.',
    );
  }
}

/** A patch for `git apply`, of at most `maxBytes`. */
export async function makePatch(
  objects: ObjectStore,
  files: FileVersions[],
  maxBytes: number,
): Promise<string> {
  if (files.length === 0) return '';
  assertAffordable(objects, files, maxBytes);
  const trees: ObjectId[] = [];
  for (const side of ['before', 'after'] as const)
    trees.push(
      await writeGitTree(
        objects,
        files.map(file => [file.path, file[side]]),
      ),
    );
  const diff = async (...config: string[]): Promise<Buffer> => {
    const args = [...config, 'diff-tree', '-p', '--binary', '--full-index', ...trees];
    return objects.git(args, { maxBytes }).catch((error: unknown) => {
      throw error instanceof OutputLimitError ? new PatchLimitError() : error;
    });
  };
  const patch = await diff();
  if (sizeInJson(patch) > maxBytes) throw new PatchLimitError();
  if (isUtf8(patch)) return patch.toString();
  // A string cannot hold text in another encoding, so those files go as binary ones do.
  const binary = splitByFile(await diff('-c', 'diff.snapshot.binary=true'));
  return splitByFile(patch)
    .map((file, at) => (isUtf8(file) ? file : binary[at])?.toString())
    .join('');
}

/** Refuses from the sizes alone what would surely be too large, before any content is read. */
function assertAffordable(objects: ObjectStore, files: FileVersions[], maxBytes: number): void {
  const sizeOf = (entry: Entry | undefined): number =>
    entry?.id === undefined ? 0 : (entry.stat?.size ?? objects.sizeOf(entry.id));
  let growth = 0;
  for (const { before, after } of files) {
    if (before?.id === after?.id) continue;
    const [from, to] = [sizeOf(before), sizeOf(after)];
    growth += Math.abs(to - from);
    if (growth > maxBytes || Math.max(from, to) > MAX_COMPARED_BYTES) throw new PatchLimitError();
  }
}

/** JSON takes six characters for a control character, apart from the few that are common in text. */
function sizeInJson(patch: Buffer): number {
  let size = patch.length;
  for (let code = 0; code < 0x20; code++) {
    if ('\t\n\r'.includes(String.fromCharCode(code))) continue;
    for (let at = patch.indexOf(code); at !== -1; at = patch.indexOf(code, at + 1)) size += 5;
  }
  return size;
}

function splitByFile(patch: Buffer): Buffer[] {
  const files: Buffer[] = [];
  for (let start = 0; start < patch.length;) {
    const end = patch.indexOf('\ndiff --git ', start) + 1 || patch.length;
    files.push(patch.subarray(start, end));
    start = end;
  }
  return files;
}

export function writeGitTree(
  objects: ObjectStore,
  files: [BytePath, Entry | undefined][],
): Promise<ObjectId> {
  const lines = files.flatMap(([path, entry]) =>
    entry ? `${gitModeOf(entry)} ${entry.id}\t${path}` : [],
  );
  return throughIndex(objects, env =>
    objects.git(['-c', 'core.protectNTFS=false', 'update-index', '-z', '--index-info'], {
      env,
      input: joinFields(lines),
    }),
  );
}

/** The git tree that `patch` makes of the git tree `base`. It changes no file. */
export async function applyPatch(
  objects: ObjectStore,
  base: ObjectId,
  patch: string,
): Promise<ObjectId> {
  if (patch === '') return base;
  return throughIndex(objects, async env => {
    await objects.git(['read-tree', base], { env });
    await objects.git(['apply', '--cached', '--whitespace=nowarn'], { env, input: patch });
  });
}

/** Lets `fill` work on an empty index, and gives the tree that this then holds. */
async function throughIndex(
  objects: ObjectStore,
  fill: (env: Record<string, string>) => Promise<unknown>,
): Promise<ObjectId> {
  const env = { GIT_INDEX_FILE: objects.scratch('index') };
  try {
    await fill(env);
    return (await objects.git(['write-tree'], { env })).toString().trim();
  } finally {
    rmSync(env.GIT_INDEX_FILE, { force: true });
  }
}

function gitModeOf(entry: Entry): string {
  if (entry.type === 'link') return '120000';
  return isExecutable(entry) ? '100755' : '100644';
}
