// Turns the AI SDK's prompts and tool result content into parts that OpenCode takes.
import type { HarnessV1Prompt } from '@ai-sdk/harness';
import { detectMediaType, type FilePart, type ToolResultPart } from '@ai-sdk/provider-utils';
import { OpenCodeStdioSettingsError, unsupported } from '../../opencode-stdio-errors.ts';
import type { PromptPart } from '../../protocol/turn-setup.ts';

interface Attachment {
  data: FilePart['data'];
  mediaType: string | undefined;
  filename?: string | undefined;
}

const TEXT_TYPES =
  /^text(\/|$)|^application\/(.+\+)?(x-)?(json|ndjson|xml|yaml|toml|javascript|typescript|sql|sh)$|\+xml$/;

export function toPromptParts(prompt: HarnessV1Prompt): PromptPart[] {
  const content = typeof prompt === 'string' ? prompt : prompt.content;
  const parts: PromptPart[] =
    typeof content === 'string'
      ? [{ type: 'text', text: content }]
      : content.map(part => {
          if (part.type === 'text') return { type: 'text', text: part.text };
          return toPart(
            part.type === 'image'
              ? { data: part.image, mediaType: part.mediaType ?? 'image' }
              : part,
          );
        });
  if (parts.some(part => part.type === 'file' || part.text.trim() !== '')) return parts;
  throw new OpenCodeStdioSettingsError({
    message: 'The prompt is empty. Give it some text or a file.',
  });
}

/** What the model should get of a client's `content` result, or `undefined` for any other result. */
export function toResultContent(
  output: ToolResultPart['output'] | undefined,
): PromptPart[] | undefined {
  if (output?.type !== 'content') return undefined;
  return output.value.map(item => {
    if (item.type === 'text') return { type: 'text', text: item.text };
    const part = 'data' in item ? toPart(item) : undefined;
    if (part && (part.type === 'text' || part.url.startsWith('data:'))) return part;
    throw unsupported(
      `OpenCode takes files in a tool result only as inline data, not as "${item.type}" with a URL or a reference.`,
    );
  });
}

function toPart(attachment: Attachment): PromptPart {
  const { filename } = attachment;
  const { source, mediaType = attachment.mediaType ?? '' } = readSource(attachment.data);
  const [declared = '', ...parameters] = mediaType
    .toLowerCase()
    .replaceAll('"', '')
    .split(/\s*;\s*/);

  if (typeof source === 'string' || (TEXT_TYPES.test(declared) && !(source instanceof URL))) {
    const charset = parameters.find(item => item.startsWith('charset='))?.slice('charset='.length);
    const text =
      typeof source === 'string' ? source : decode(source as Uint8Array, charset, filename);
    return {
      type: 'text',
      text: `<file name=${JSON.stringify(filename ?? 'attachment')}>\n${text}\n</file>`,
    };
  }
  if (source instanceof URL) {
    if (!/^https?:$/.test(source.protocol) || TEXT_TYPES.test(declared)) {
      throw unsupported(
        `OpenCode cannot take this ${declared} file from a ${source.protocol} URL. Pass its content.`,
      );
    }
    // Providers need only the kind of a linked image.
    const mime = declared === 'image' ? 'image/*' : declared;
    return { type: 'file', mime, url: source.href, filename };
  }

  const topLevelType = declared.split('/')[0];
  const mime =
    (topLevelType === 'image' && detectMediaType({ data: source, topLevelType })) || declared;
  if (!/^[\w.+-]+\/[\w.+-]+$/.test(mime)) {
    throw new OpenCodeStdioSettingsError({
      message: `The type of ${filename ?? 'an attached file'} is not recognisable. Give it a full \`mediaType\`, such as image/png.`,
    });
  }
  return {
    type: 'file',
    mime,
    url: `data:${mime};base64,${Buffer.from(source).toString('base64')}`,
    filename,
  };
}

/** A string `source` is text; base64 and data URLs are decoded to bytes. */
function readSource(data: FilePart['data']): {
  source: Uint8Array | URL | string;
  mediaType?: string;
} {
  if (data instanceof Uint8Array) return { source: data };
  if (data instanceof ArrayBuffer) return { source: new Uint8Array(data) };
  if (data instanceof URL)
    return data.protocol === 'data:' ? readSource(data.href) : { source: data };
  if (typeof data === 'string') return readString(data);
  if (data.type === 'data' && 'data' in data) return readSource(data.data);
  if (data.type === 'url' && 'url' in data) return readSource(data.url);
  if (data.type === 'text' && 'text' in data) return { source: data.text };
  throw unsupported(
    "OpenCode cannot use a provider's file reference. Pass the file's content or URL.",
  );
}

function readString(data: string): ReturnType<typeof readSource> {
  const [head, mediaType, base64] = /^data:([^,]*?)(;base64)?,/.exec(data) ?? [];
  if (head !== undefined) {
    const body = data.slice(head.length);
    return {
      source: base64 ? Buffer.from(body, 'base64') : Buffer.from(decodeURIComponent(body)),
      mediaType: mediaType || undefined,
    };
  }
  if (/^[a-z]+:\/\//i.test(data)) return { source: new URL(data) };
  if (!/[^\w+/=\r\n-]/.test(data)) return { source: Buffer.from(data, 'base64') };
  throw new OpenCodeStdioSettingsError({
    message:
      "A file's `data` string must be base64 or a URL. Pass plain text as bytes, or as `{ type: 'text', text }`.",
  });
}

function decode(bytes: Uint8Array, charset = 'utf-8', filename = 'An attached file'): string {
  try {
    const text = new TextDecoder(charset, { fatal: true }).decode(bytes);
    if (text.includes('\0')) throw new Error('It holds NUL characters.');
    return text;
  } catch (cause) {
    throw new OpenCodeStdioSettingsError({
      message: `${filename} is not ${charset} text. Name its encoding in \`mediaType\`, such as "text/plain; charset=utf-16le".`,
      cause,
    });
  }
}
