// Turns the AI SDK's prompts and tool result content into parts that OpenCode takes.
import type { HarnessV1Prompt } from '@ai-sdk/harness';
import type { ToolResultPart } from '@ai-sdk/provider-utils';
import { OpenCodeStdioSettingsError, unsupported } from '../../opencode-stdio-errors.ts';
import type { PromptPart } from '../../protocol/turn-setup.ts';
import { assertFit, toPart, type Attachment } from './attachment.ts';

export function toPromptParts(prompt: HarnessV1Prompt): PromptPart[] {
  const content = typeof prompt === 'string' ? prompt : prompt.content;
  const items =
    typeof content === 'string'
      ? [content]
      : content.map(part => {
          if (part.type === 'text') return part.text;
          return part.type === 'image'
            ? { data: part.image, mediaType: part.mediaType ?? 'image' }
            : part;
        });
  const parts = toParts(items);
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
  const notInline = (): Error =>
    unsupported(
      'OpenCode takes files in a tool result only as inline data, not by a URL or a reference.',
    );
  const parts = toParts(
    output.value.map(item => {
      if (item.type === 'text') return item.text;
      if ('data' in item) return item;
      throw notInline();
    }),
  );
  if (parts.every(part => part.type === 'text' || part.url.startsWith('data:'))) return parts;
  throw notInline();
}

function toParts(items: (string | Attachment)[]): PromptPart[] {
  assertFit(items.filter(item => typeof item !== 'string'));
  return items.map(item =>
    typeof item === 'string' ? { type: 'text', text: item } : toPart(item),
  );
}
