import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { BridgeError, historyMissingError, movedError } from '../bridge-error.ts';
import type { FileSystem } from '../os/system.ts';
import type { Layout } from '../store/layout.ts';
import type { SessionLog } from '../store/session-log.ts';
import type { Conversation } from '../store/session-state.ts';

export function supersededError(): BridgeError {
  return new BridgeError(
    'superseded',
    'Another host has attached to this session, and the newest one wins. Stop using this handle.',
  );
}

export interface Admission {
  conversation: Conversation;
  isNewHost: boolean;
}

/** Decides whether a host may attach, and records it as the session's host if so. */
export function admit(
  attach: FrameOf<'attach'>,
  sessionLog: SessionLog,
  { layout, fs }: { layout: Layout; fs: FileSystem },
): Admission {
  const { state } = sessionLog;
  const known =
    state.conversations.get(attach.conversation) ??
    (attach.adopts ? state.newestConversation : undefined);
  const hasLostHistory = known?.openCodeSessionId && !fs.existsSync(layout.historyFile);
  if (known ? hasLostHistory : !attach.isNew) throw historyMissingError(layout.stateDir);
  if (attach.workDir !== layout.workDir) throw movedError(layout.workDir, attach.workDir);
  const isNewHost = state.host !== attach.host;
  if (isNewHost && !attach.takeOver) throw supersededError();
  if (attach.lastTurn && !state.turns.get(attach.lastTurn)?.end) {
    throw new BridgeError(
      'state',
      'The sandbox lacks the last turn that this state has seen, so it was restored to an earlier ' +
        'point. Resume from the state that was saved at that point, or start a new session.',
    );
  }

  const id = known?.id ?? attach.conversation;
  if (isNewHost) sessionLog.commit({ type: 'host-attached', host: attach.host, conversation: id });
  return { conversation: state.conversation(id), isNewHost };
}
