import { existsSync } from 'node:fs';
import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { BridgeError, movedError } from '../bridge-error.ts';
import {
  writeSessionRecord,
  type Conversation,
  type SessionRecord,
} from '../store/session-record.ts';
import type { Layout } from '../store/layout.ts';

export function supersededError(): BridgeError {
  return new BridgeError(
    'superseded',
    'Another host has attached to this session, and the newest one wins. Stop using this handle.',
  );
}

export interface Admission {
  record: SessionRecord;
  conversation: Conversation;
  isNewHost: boolean;
}

/** Decides whether a host may attach, and records it as the session's host if so. */
export function admit(
  attach: FrameOf<'attach'>,
  layout: Layout,
  stored: SessionRecord | undefined,
): Admission {
  const record = stored ?? { version: 1, host: '', conversations: {}, turns: [] };
  const state = record.conversations[attach.conversation] ?? (attach.isNew && { compactions: [] });
  if (!state || (state.sessionId !== undefined && !existsSync(layout.historyFile))) {
    throw new BridgeError(
      'state',
      `The history of this session is not in ${layout.stateDir}. The sandbox was replaced, the ` +
        'session was destroyed, or the state belongs to another session id. Resume with the ' +
        'original sandbox and id, or start a new session.',
    );
  }
  if (attach.workDir !== layout.workDir) throw movedError(layout.workDir, attach.workDir);
  const isNewHost = record.host !== attach.host;
  if (isNewHost && !attach.takeOver) throw supersededError();

  const save = (): void => writeSessionRecord(layout.recordFile, record);
  if (isNewHost) {
    record.host = attach.host;
    record.conversations[attach.conversation] = state;
    save();
  }
  return { record, conversation: { state, save }, isNewHost };
}
