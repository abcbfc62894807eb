import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { BridgeError, movedError } from '../bridge-error.ts';
import type { JournalIndex } from '../store/journal-index.ts';
import type { Conversation, SessionStore } from '../store/session-record.ts';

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
  store: SessionStore,
  journals: JournalIndex,
): Admission {
  const { record, layout, fs } = store;
  const used = Object.entries(record.conversations).filter(
    ([, { sessionId, turns }]) => sessionId ?? turns[0],
  );
  const isAdopting = attach.adopts && !Object.hasOwn(record.conversations, attach.conversation);
  // An unused one will do, so that hosts with no state do not add one each.
  const [adopted] = used.at(-1) ?? Object.entries(record.conversations).at(-1) ?? [];
  const id = (isAdopting && adopted) || attach.conversation;
  const state =
    record.conversations[id] ?? (attach.isNew && { compactions: [], leftovers: [], turns: [] });
  if (!state || (state.sessionId !== undefined && !fs.existsSync(layout.historyFile))) {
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
  if (attach.lastTurn && !journals.hasFinished(attach.lastTurn)) {
    throw new BridgeError(
      'state',
      'The sandbox lacks the last turn that this state has seen, so it was restored to an earlier ' +
        'point. Resume from the state that was saved at that point, or start a new session.',
    );
  }

  if (isNewHost) {
    const conversations = { ...record.conversations, [id]: state };
    store.save({ host: attach.host, conversations });
  }
  return { conversation: store.openConversation(id, state), isNewHost };
}
