// Turns one attached file, in any of the AI SDK's forms, into a part that OpenCode takes.
import { isUtf8 } from 'node:buffer';
import { detectMediaType, type FilePart } from '@ai-sdk/provider-utils';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import {
  OpenCodeStdioLimitError,
  OpenCodeStdioSettingsError,
  unsupported,
} from '../../opencode-stdio-errors.ts';
import type { PromptPart } from '../../protocol/turn-setup.ts';
import { MAX_FRAME_BYTES } from '../../wire/limits.ts';

export interface Attachment {
  data: FilePart['data'];
  mediaType: string | undefined;
  filename?: string | undefined;
}

/** A `string` is still encoded, as base64 or as a data URL. */
type Source = Uint8Array | URL | string | { text: string };

const MEDIA = /^((image|audio|video)(\/|$)|application\/pdf$)/;
const DATA_URL = /^data:([^,]*?)(;base64)?,/;

/** Refuses files that cannot fit in one frame, before any is decoded or encoded. */
export function assertFit(attachments: Attachment[]): void {
  let total = 0;
  for (const { data, mediaType, filename = 'a file' } of attachments) {
    const source = unwrap(data);
    if (source instanceof URL) continue;
    const { length } = typeof source === 'object' && 'text' in source ? source.text : source;
    // Bytes travel as base64 unless they are text.
    total +=
      source instanceof Uint8Array && !mediaType?.startsWith('text') ? (length * 4) / 3 : length;
    if (total <= MAX_FRAME_BYTES) continue;
    throw new OpenCodeStdioLimitError({
      message: `With ${filename}, the files come to ${Math.ceil(total)} bytes as they travel, over the limit of ${MAX_FRAME_BYTES / 2 ** 20} MiB. Write the data to a file in the sandbox and pass its path.`,
    });
  }
}

export function toPart({ data, mediaType = '', filename }: Attachment): PromptPart {
  const source = unwrap(data);
  const embedded = typeof source === 'string' ? DATA_URL.exec(source)?.[1] : undefined;
  const labels = `${embedded || mediaType};${mediaType}`.toLowerCase().replaceAll('"', '');
  const [declared = ''] = labels.split(/\s*;/);
  const charset = /charset=([^;\s]+)/.exec(labels)?.[1];
  const asText = (text: string): PromptPart => ({
    type: 'text',
    text: `<file name=${JSON.stringify(filename ?? 'attachment')}>\n${text}\n</file>`,
  });
  if (source instanceof URL) return toLink(source, declared, filename);
  if (typeof source === 'object' && 'text' in source)
    return asText(source.text.replace(/^\ufeff/, ''));

  const bytes = typeof source === 'string' ? decodeString(source) : source;
  const asFile = (mime: string): PromptPart => {
    const base64 = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('base64');
    return { type: 'file', mime, url: `data:${mime};base64,${base64}`, filename };
  };
  // Labels are often wrong: Windows calls a CSV file Excel's, and browsers call TypeScript a video.
  const detected = detectMediaType({ data: bytes });
  if (detected && (MEDIA.test(declared) || detected === 'application/pdf')) return asFile(detected);
  const text = decodeText(bytes, charset);
  const isText = !text.includes('\0') && (!text.includes('\ufffd') || isUtf8(bytes));
  if (isText) return asText(text);
  if (detected) return asFile(detected);
  if (MEDIA.test(declared) && /^[\w.+-]+\/[\w.+-]+$/.test(declared)) return asFile(declared);

  const name = filename ?? 'An attached file';
  if (text.includes('\0') && !declared.startsWith('text')) {
    throw unsupported(
      `${name} is a binary file (${declared}) that is no image, PDF, audio or video, so no model takes it. Write it into the sandbox and name its path.`,
    );
  }
  throw new OpenCodeStdioSettingsError({
    message: `${name} is not ${charset ?? 'utf-8'} text. Name its encoding in \`mediaType\`, such as "text/plain; charset=windows-1252".`,
  });
}

function toLink(url: URL, declared: string, filename: string | undefined): PromptPart {
  if (!/^https?:$/.test(url.protocol) || !MEDIA.test(declared) || declared.endsWith('+xml')) {
    throw unsupported(
      `OpenCode cannot take this ${declared} file from a ${url.protocol} URL. Pass its content.`,
    );
  }
  // Providers need only the kind of a linked image.
  return {
    type: 'file',
    mime: declared === 'image' ? 'image/*' : declared,
    url: url.href,
    filename,
  };
}

function unwrap(data: FilePart['data']): Source {
  if (data instanceof Uint8Array) return data;
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  if (data instanceof URL) return data.protocol === 'data:' ? data.href : data;
  if (typeof data === 'string') return /^[a-z]{1,20}:\/\//i.test(data) ? new URL(data) : data;
  if (data.type === 'data' && 'data' in data) return unwrap(data.data);
  if (data.type === 'url' && 'url' in data) return unwrap(data.url);
  if (data.type === 'text' && 'text' in data) return { text: data.text };
  throw unsupported(
    "OpenCode cannot use a provider's file reference. Pass the file's content or URL.",
  );
}

function decodeString(data: string): Uint8Array {
  const [head, , base64] = DATA_URL.exec(data) ?? [];
  const body = data.slice(head?.length);
  if (head !== undefined && !base64) return percentDecode(body);
  if (head !== undefined || !/[^\w+/=\r\n-]/.test(body)) return Buffer.from(body, 'base64');
  throw new OpenCodeStdioSettingsError({
    message:
      "A file's `data` string must be base64 or a URL. Pass plain text as bytes, or as `{ type: 'text', text }`.",
  });
}

/** Into bytes, since they need not be UTF-8. A `%` that begins no escape stands for itself. */
function percentDecode(text: string): Uint8Array {
  const bytes = Buffer.from(text)
    .toString('latin1')
    .replace(/%([\da-f]{2})/gi, (_escape, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  return Buffer.from(bytes, 'latin1');
}

/** As a browser does: a byte-order mark wins over the charset. */
function decodeText(bytes: Uint8Array, charset: string | undefined): string {
  try {
    return legacyHookDecode(bytes, charset);
  } catch (cause) {
    throw new OpenCodeStdioSettingsError({
      message: `"${charset}" is not the name of a text encoding.`,
      cause,
    });
  }
}
