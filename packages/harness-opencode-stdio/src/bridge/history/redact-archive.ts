import type { Archive, SessionRows } from '../../protocol/history.ts';
import type { TurnEvent } from '../../protocol/turn-event.ts';

/** Members whose values name or refer to something. A password such as `postgres` may occur in them. */
const NAMES =
  /^(id|\w+I[dD]|type|kind|name|nativeName|tool|role|agent|mode|variant|status|finish|runBy|trigger|change|mime|path|cwd|root)$/;
/** Members that hold a tool's or the model's own data, in which no member has a meaning to us. */
const FREE_FORM = /^(input|output|structured)$/;

export type Hide = (text: string) => string;

/** Hides secrets in what was said and returned, and leaves the archive's names and structure alone. */
export function redactArchive(archive: Archive, hide: Hide): Archive {
  const inSession = (session: SessionRows): SessionRows => ({
    ...session,
    messages: session.messages.map(row => ({
      ...redactRow(row, hide),
      parts: row.parts.map(part => redactRow(part, hide)),
    })),
  });
  return {
    ...archive,
    turns: archive.turns.map(turn => ({
      ...turn,
      prompt: redactValue(turn.prompt, hide),
      events: turn.events.map(event => redactEvent(event, hide)),
    })),
    sessions: archive.sessions.map(inSession),
  };
}

export function redactRow<Row extends { data: string }>(row: Row, hide: Hide): Row {
  return { ...row, data: redactJson(row.data, hide, false) };
}

export function redactEvent(event: TurnEvent, hide: Hide): TurnEvent {
  if (event.type === 'call') return { ...event, input: redactJson(event.input, hide, true) };
  if (event.type !== 'finish') return redactValue(event, hide);
  const { output } = event;
  return { ...event, output: output && { ...output, json: redactJson(output.json, hide, true) } };
}

export function redactValue<Value>(value: Value, hide: Hide): Value {
  return redact(value, hide, false);
}

function redactJson(json: string, hide: Hide, isFreeForm: boolean): string {
  return JSON.stringify(redact(JSON.parse(json), hide, isFreeForm));
}

function redact<Value>(value: Value, hide: Hide, isFreeForm: boolean): Value {
  if (typeof value === 'string') return hide(value) as Value;
  if (Array.isArray(value))
    return value.map(item => redact<unknown>(item, hide, isFreeForm)) as Value;
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, item]: [string, unknown]) => [
    key,
    !isFreeForm && NAMES.test(key) ? item : redact(item, hide, isFreeForm || FREE_FORM.test(key)),
  ]);
  return Object.fromEntries(entries) as Value;
}
