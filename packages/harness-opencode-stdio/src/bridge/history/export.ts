import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import type { Failure } from '../../protocol/failure.ts';
import {
  ARCHIVE_FORMAT,
  ARCHIVE_VERSION,
  type Archive,
  type SessionRows,
  type TurnRecord,
} from '../../protocol/history.ts';
import { withoutErrorDetails } from '../opencode/stored-rows.ts';
import type { Turn } from '../store/session-state.ts';
import type { History } from './history.ts';
import { redactArchive } from './redact-archive.ts';

const EXPORTED_UNFINISHED: Failure = {
  kind: 'aborted',
  message: 'The turn had not finished when its session was exported.',
};

export async function exportArchive(
  history: History,
  { turn: turnId, files }: FrameOf<'export'>,
): Promise<Archive> {
  const { conversation, journals, tracker, supervisor } = history.options;
  const all = history.turns();
  const wanted = new Set(turnId === undefined ? all : all.slice(0, history.indexOf(turnId) + 1));
  const { openCodeSessionId } = conversation;
  const [main, ...subagents] = openCodeSessionId
    ? await supervisor.usePlugin(plugin => plugin.readSessions(openCodeSessionId))
    : [];
  const firstMessages = new Map<Turn, string>();
  const messages = (main?.messages ?? []).filter(({ id }) => {
    const turn = conversation.messages.get(id);
    if (turn && !firstMessages.has(turn)) firstMessages.set(turn, id);
    return turn && wanted.has(turn);
  });

  const records = [...wanted].map(turn => ({ turn, record: endIfUnfinished(journals.read(turn)) }));
  // The copies keep their length while a turn that runs on adds spans to the originals.
  const patches = files
    ? await tracker.exportPatches([...wanted].map(({ spans = [] }) => [...spans]))
    : [];
  const turns = records.map(({ turn, record }, at) => ({
    ...record,
    messageId: firstMessages.get(turn),
    patches: turn.spans && patches[at],
  }));

  const kept = main ? withSubagents({ ...main, messages }, subagents) : [];
  const { workDir } = supervisor.layout;
  return redactArchive(
    {
      format: ARCHIVE_FORMAT,
      version: ARCHIVE_VERSION,
      workDir,
      turns,
      sessions: kept.map(withoutErrorDetails),
    },
    text => supervisor.secrets.hide(text),
  );
}

/** The turn itself runs on. Only its copy ends, since nothing in another session could be waiting for it. */
function endIfUnfinished(record: TurnRecord): TurnRecord {
  if (record.status !== 'running') return record;
  const end = { type: 'error', failure: EXPORTED_UNFINISHED } as const;
  return { ...record, status: 'aborted', events: [...record.events, end] };
}

/** Only the subagents that these messages name, and so none of a turn that is left out. */
function withSubagents(session: SessionRows, all: SessionRows[]): SessionRows[] {
  const named = new Set(JSON.stringify(session.messages).match(/ses_\w+/g));
  const children = all.filter(({ id, parentId }) => parentId === session.id && named.has(id));
  return [session, ...children.flatMap(child => withSubagents(child, all))];
}
