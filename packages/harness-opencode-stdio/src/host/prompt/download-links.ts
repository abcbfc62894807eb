import { downloadBlob, isUrlSupported } from '@ai-sdk/provider-utils';
import { OpenCodeStdioSettingsError } from '../../opencode-stdio-errors.ts';
import type { HostModel } from '../../opencode-stdio-settings.ts';
import { messageOf } from '../../protocol/failure.ts';
import type { PromptPart } from '../../protocol/turn-setup.ts';
import { MAX_FRAME_BYTES } from '../../wire/limits.ts';
import { toPart } from './attachment.ts';

const DOWNLOAD_TIMEOUT_MS = 120_000;

/**
 * Replaces each link that the model cannot follow with the file's content, as `streamText` does. It is
 * done to the prompt and not to each model call, so the host never fetches a URL that the sandbox names.
 */
export async function downloadLinks(
  parts: PromptPart[],
  model: HostModel,
  signal: AbortSignal | undefined,
): Promise<PromptPart[]> {
  const supportedUrls = await model.supportedUrls;
  const result: PromptPart[] = [];
  // The files travel in one frame, as base64.
  let maxBytes = (MAX_FRAME_BYTES * 3) / 4;
  for (const part of parts) {
    const isLink = part.type === 'file' && !part.url.startsWith('data:');
    if (!isLink || isUrlSupported({ url: part.url, mediaType: part.mime, supportedUrls })) {
      result.push(part);
      continue;
    }
    const abortSignal = AbortSignal.any([
      AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS),
      ...(signal ? [signal] : []),
    ]);
    const blob = await downloadBlob(part.url, { maxBytes, abortSignal }).catch((cause: unknown) => {
      signal?.throwIfAborted();
      const message = `The model takes no link to ${part.mime}, and the host could not download the file. Pass its content. ${messageOf(cause)}`;
      throw new OpenCodeStdioSettingsError({ message, cause });
    });
    maxBytes -= blob.size;
    result.push(
      toPart({ data: await blob.arrayBuffer(), mediaType: part.mime, filename: part.filename }),
    );
  }
  return result;
}
