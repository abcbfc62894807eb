// An archive is the JSON of `archiveSchema`, gzipped.
import { promisify } from 'node:util';
import { gunzipSync, gzip } from 'node:zlib';
import * as v from 'valibot';
import type { HarnessAgentSession } from '@ai-sdk/harness/agent';
import { OpenCodeStdioLimitError, OpenCodeStdioStateError } from '../../opencode-stdio-errors.ts';
import { messageOf } from '../../protocol/failure.ts';
import {
  ARCHIVE_FORMAT,
  ARCHIVE_VERSION,
  archiveSchema,
  type Archive,
} from '../../protocol/history.ts';
import { MAX_FRAME_BYTES } from '../../wire/limits.ts';
import { findHandle } from '../session/find-handle.ts';
import { ask, type SessionTarget } from './target.ts';

/** A parsed value takes up to 30 times the room of its text, so the limit on bytes cannot bound memory. */
const MAX_VALUES = 4_000_000;

const newerSchema = v.object({
  format: v.literal(ARCHIVE_FORMAT),
  version: v.pipe(v.number(), v.minValue(ARCHIVE_VERSION + 1)),
});

/**
 * The conversation and its tracked file changes, through `turnId` or else through the last turn. A turn
 * that is unfinished runs on, and the archive has it as far as it has got, as an aborted one.
 */
export async function exportSession(
  options: SessionTarget & {
    turnId?: string;
    /** `false` leaves the file changes out, as when they are too large for an archive. */
    files?: boolean;
  },
): Promise<Uint8Array> {
  const secrets = 'session' in options ? findHandle(options.session).mcpSecrets() : [];
  const { archive } = await ask(
    options,
    { type: 'export', turn: options.turnId, secrets, files: options.files ?? true },
    'archive',
  );
  return promisify(gzip)(JSON.stringify(archive));
}

/** Gives a session that has no turns an archive's conversation, and applies its file changes. */
export async function importSession(options: {
  session: HarnessAgentSession;
  archive: Uint8Array;
  /** `false` leaves the files as they are, for a work directory that has the changes already. */
  files?: boolean;
}): Promise<void> {
  const { session, archive, files = true } = options;
  await findHandle(session).request({ type: 'import', archive: readArchive(archive), files });
}

/** This is synchronous, so that a prompt which is sent after the import cannot overtake it. */
function readArchive(bytes: Uint8Array): Archive {
  const damaged = (problem: string, cause?: unknown): Error =>
    new OpenCodeStdioStateError({
      message: `The archive is damaged (${problem}). Pass the very bytes that \`exportSession\` gave.`,
      cause,
    });
  let json: unknown;
  try {
    const text = gunzipSync(bytes, { maxOutputLength: MAX_FRAME_BYTES });
    if (countValues(text) > MAX_VALUES) throw new RangeError('It has too many values.');
    json = JSON.parse(text.toString());
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw damaged(messageOf(cause), cause);
    throw new OpenCodeStdioLimitError({
      message: `The archive holds more than the limit of ${MAX_FRAME_BYTES / 2 ** 20} MiB or ${MAX_VALUES} JSON values.`,
    });
  }
  if (v.is(newerSchema, json)) {
    throw new OpenCodeStdioStateError({
      message: `The archive has version ${json.version}, which is newer than this adapter. Upgrade the adapter.`,
    });
  }
  const { success, output, issues } = v.safeParse(archiveSchema, json, { abortEarly: true });
  if (success) return output;
  throw damaged(`at \`${v.getDotPath(issues[0]) ?? 'its top'}\``);
}

/** Counts the commas and opening brackets outside strings, which is about one for each value. */
function countValues(json: Buffer): number {
  const [quote, backslash, comma, bracket, brace] = Buffer.from('"\\,[{');
  let count = 0;
  for (let at = 0, inString = false; at < json.length; at++) {
    const byte = json[at];
    if (byte === quote) inString = !inString;
    else if (inString) at += Number(byte === backslash);
    else if (byte === comma || byte === bracket || byte === brace) count++;
  }
  return count;
}
