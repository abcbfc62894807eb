// Saves what has been appended to the session's log and to its journals.
import type { TurnEvent } from '../../protocol/turn-event.ts';
import { redactEvent, redactValue, type Hide } from '../history/redact-archive.ts';
import { createLineSplitter } from '../os/line-splitter.ts';
import type { FileSystem } from '../os/system.ts';
import { journalPath } from '../store/journals.ts';
import type { Layout } from '../store/layout.ts';
import { LineFile } from '../store/line-file.ts';
import type { SessionRecord } from '../store/session-record.ts';
import type { Conversation, SessionState } from '../store/session-state.ts';
import type { AddEntry } from './entries.ts';
import type { Extent } from './save-dir.ts';

export interface TurnsToSave {
  layout: Layout;
  fs: FileSystem;
  state: SessionState;
  conversation: Conversation;
  hide: Hide;
  add: AddEntry;
}

/** These are about one sandbox, and mean nothing in the next. */
const LOCAL_RECORDS: readonly SessionRecord['type'][] = [
  'host-attached',
  'secret-given',
  'move-started',
  'move-undone',
];

/** It does not yield, so the log and the journals are saved as of one moment. */
export function saveTurns(
  options: TurnsToSave,
  base: Extent | undefined,
): Pick<Extent, 'logSize' | 'journals'> {
  const { layout, fs, state, conversation, hide, add } = options;
  const logSize = readLines(fs, layout.logFile, base?.logSize ?? 0, value => {
    const record = value as SessionRecord;
    if (LOCAL_RECORDS.includes(record.type)) return;
    const owner =
      ('conversation' in record && record.conversation) ||
      ('turn' in record && state.turn(record.turn).conversation.id);
    if (owner === conversation.id) add({ type: 'record', record: redactValue(record, hide) });
  });

  const journals: Extent['journals'] = {};
  for (const turn of state.turns.values()) {
    if (turn.conversation !== conversation) continue;
    const saved = base?.journals[turn.id];
    const size = fs.statSync(journalPath(layout, turn.id), { throwIfNoEntry: false })?.size;
    if (size === undefined && saved) add({ type: 'deleted', id: turn.id });
    if (size === undefined) continue;
    journals[turn.id] =
      size === saved?.size ? saved : saveJournal(options, turn.id, saved?.resumeAt ?? 0);
  }
  return { logSize, journals };
}

/**
 * A secret that the model says comes in several deltas, and a save may fall between them. So the next
 * save begins again at the deltas with which this one ends.
 */
function saveJournal(
  { layout, fs, hide, add }: TurnsToSave,
  turn: string,
  from: number,
): Extent['journals'][string] {
  const lines: { seq: number; event: TurnEvent }[] = [];
  let resumeAt = from;
  const size = readLines(fs, journalPath(layout, turn), from, (value, end) => {
    const line = value as (typeof lines)[number] | { prompt: unknown };
    if ('event' in line) lines.push(line);
    else add({ type: 'line', turn, seq: 0, json: JSON.stringify(redactValue(line, hide)) });
    if (!('event' in line && isDelta(line.event))) resumeAt = end;
  });
  hideAcrossDeltas(
    lines.map(({ event }) => event),
    hide,
  );
  for (const { seq, event } of lines)
    add({
      type: 'line',
      turn,
      seq,
      json: JSON.stringify({ seq, event: redactEvent(event, hide) }),
    });
  return { size, resumeAt };
}

type Delta = Extract<TurnEvent, { type: 'delta' | 'input-delta' }>;

const isDelta = (event: TurnEvent): event is Delta =>
  event.type === 'delta' || event.type === 'input-delta';

/** Lifecycle state counts a turn's events, so their number stays: a block's text moves to its first delta. */
function hideAcrossDeltas(events: TurnEvent[], hide: Hide): void {
  const blocks = new Map<string, Delta[]>();
  for (const delta of events.filter(isDelta)) {
    const id = delta.type === 'delta' ? delta.id : delta.callId;
    const block = blocks.get(id) ?? [];
    blocks.set(id, block);
    block.push(delta);
  }
  for (const block of blocks.values()) {
    const text = block.map(delta => delta.text).join('');
    const hidden = hide(text);
    if (hidden === text) continue;
    for (const [at, delta] of block.entries()) delta.text = at === 0 ? hidden : '';
  }
}

/** Gives the position at which the last line ends. */
function readLines(
  fs: FileSystem,
  path: string,
  from: number,
  onValue: (value: unknown, end: number) => void,
): number {
  const file = new LineFile(fs, path);
  let end = from;
  const split = createLineSplitter(line => {
    end += line.length + 1;
    onValue(JSON.parse(line.toString()), end);
  });
  for (let at = from, chunk; (chunk = file.read(at)).length > 0; at += chunk.length) split(chunk);
  return end;
}
