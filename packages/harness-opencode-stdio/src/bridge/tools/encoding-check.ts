// OpenCode's tools read every file as UTF-8. Written back, any other byte becomes U+FFFD.
import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { NativeCall } from '../opencode/tool-calls.ts';
import { hasCode } from '../os/system-error.ts';
import { readPatchActions } from './paths.ts';

/** The tool itself reports a file that cannot be read. */
const UNREADABLE = [
  'ENOENT',
  'ENOTDIR',
  'EACCES',
  'ELOOP',
  'ENAMETOOLONG',
  'ERR_INVALID_ARG_VALUE',
  'ERR_FS_FILE_TOO_LARGE',
];

/** Why the call would damage text that it does not mean to change, if it would. */
export async function findEncodingProblem(
  call: NativeCall,
  workDir: string,
): Promise<string | undefined> {
  for (const path of filesWrittenBack(call)) {
    if (!(await isInOtherEncoding(resolve(workDir, path)))) continue;
    return (
      `${path} is not UTF-8, so ${call.tool} would replace its other characters with U+FFFD. Nothing was changed. ` +
      'Change it with a command that keeps its encoding, such as `LC_ALL=C sed` for Latin-1, or `iconv` there and back.'
    );
  }
  return undefined;
}

function filesWrittenBack({ tool, input }: NativeCall): string[] {
  if (tool === 'apply_patch') {
    const updates = readPatchActions(input.patchText).filter(({ verb }) => verb === 'Update File');
    return updates.map(({ path }) => path);
  }
  // A model that has read such a file has seen U+FFFD in it, and may write that back.
  const isRewrite = tool === 'write' && String(input.content).includes('\ufffd');
  return (tool === 'edit' || isRewrite) && typeof input.filePath === 'string'
    ? [input.filePath]
    : [];
}

async function isInOtherEncoding(file: string): Promise<boolean> {
  try {
    return (await stat(file)).isFile() && !isUtf8(await readFile(file));
  } catch (error) {
    if (hasCode(error, ...UNREADABLE)) return false;
    throw error;
  }
}
