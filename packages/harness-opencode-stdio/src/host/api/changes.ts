// Reviewing the agent's changes to files, and taking turns back.
import type { HarnessAgentSession } from '@ai-sdk/harness/agent';
import {
  OpenCodeStdioLimitError,
  OpenCodeStdioSettingsError,
} from '../../opencode-stdio-errors.ts';
import type { ConflictPolicy } from '../../protocol/changes.ts';
import { findHandle } from '../session/find-handle.ts';
import { ask, type SessionTarget } from './target.ts';

export interface FileChange {
  /** Relative to the work directory. A rename is a deletion and a creation. */
  path: string;
  change: 'create' | 'modify' | 'delete';
}

/** A file or folder whose content was not recorded. `.` stands for the whole work directory. */
export interface UntrackedFile {
  path: string;
  reason: 'ignored' | 'repository' | 'unreadable' | 'too-large' | 'too-many' | 'special' | 'failed';
  /** The error, if all of a snapshot has `failed`. */
  message?: string;
}

export interface SessionChanges {
  files: FileChange[];
  /** For `git apply`. Reading it throws an `OpenCodeStdioLimitError` if there is a `patchRefusal`. */
  readonly patch: string;
  /** Why the patch was not made, which is that it would be too large. */
  patchRefusal?: string;
  /** Those of `files` that git ignores. The patch leaves them out. */
  ignored: string[];
  /** What may have changed without being listed. */
  untracked: UntrackedFile[];
}

/** Something that was not taken back. For a commit or a branch, `path` is its repository's folder. */
export type Kept =
  | {
      type: 'file';
      path: string;
      reason: UntrackedFile['reason'] | 'conflict' | 'only-copy' | 'blocked' | 'owner';
      message?: string;
    }
  | { type: 'commit'; path: string; id: string; subject: string }
  | { type: 'branch'; path: string; from?: string; to?: string };

export interface RewindResult {
  /** What the call did to each file. A file that the agent had created is a `'delete'` here. */
  files: FileChange[];
  kept: Kept[];
  /** The files that someone else has changed since or that may be a last copy, overwritten or kept. */
  conflicts: string[];
}

export interface RedoOptions {
  session: HarnessAgentSession;
  /** Overwrites the files that are in conflict. */
  force?: boolean;
  /** Leaves those files as they are, and does the rest. */
  keepConflicts?: boolean;
  /** Changes nothing and gives what the call would do. A conflict is listed, and not thrown. */
  dryRun?: boolean;
}

export interface RewindOptions extends RedoOptions {
  turnId: string;
  /** `false` leaves the files as they are, and needs no `trackChanges`. */
  files?: boolean;
}

/** What the agent's tools have changed in one turn or, without `turnId`, in the whole session. */
export async function readChanges(
  options: SessionTarget & { turnId?: string },
): Promise<SessionChanges> {
  const { changes } = await ask(options, { type: 'read-changes', turn: options.turnId }, 'changes');
  const { patchRefusal: message } = changes;
  if (message === undefined) return changes;
  // An empty patch would pass for "no changes", so reading it throws. It is not enumerable, so logging works.
  return Object.defineProperty(changes, 'patch', {
    enumerable: false,
    get() {
      throw new OpenCodeStdioLimitError({ message });
    },
  });
}

/** Takes the conversation, and the agent's changes to files, back to just before a turn. */
export async function rewind(options: RewindOptions): Promise<RewindResult> {
  const { turnId: turn, files = true, ...rest } = options;
  const command = { type: 'rewind', turn, files, ...toMoveOptions('rewind', rest) } as const;
  if (typeof turn !== 'string') {
    throw new OpenCodeStdioSettingsError({
      message: '`rewind` needs `turnId`, the first turn to take back. Take it from `readHistory`.',
    });
  }
  return (await ask({ session: options.session }, command, 'moved')).result;
}

/** Undoes the last rewind, a forced one too. That is possible until the next prompt. */
export async function redo(options: RedoOptions): Promise<RewindResult> {
  const command = { type: 'redo', ...toMoveOptions('redo', options) } as const;
  return (await ask({ session: options.session }, command, 'moved')).result;
}

function toMoveOptions(
  functionName: string,
  { session, force, keepConflicts, dryRun = false, ...unknown }: RedoOptions,
): { onConflict: ConflictPolicy; dryRun: boolean } {
  // A caller who passed `sandboxSession` needs to hear of the missing session, not of an unknown option.
  findHandle(session);
  // Ignoring a misspelt `dryRun` or `files` would change files that the caller meant to keep.
  const [name] = Object.keys(unknown);
  if (name !== undefined) {
    throw new OpenCodeStdioSettingsError({
      message: `\`${functionName}\` has no option \`${name}\`, so nothing was changed. Check its spelling, or remove it.`,
    });
  }
  if (force && keepConflicts) {
    throw new OpenCodeStdioSettingsError({
      message: '`force` overwrites conflicts and `keepConflicts` keeps them. Pass only one.',
    });
  }
  if (force) return { onConflict: 'overwrite', dryRun };
  return { onConflict: keepConflicts ? 'keep' : 'refuse', dryRun };
}
