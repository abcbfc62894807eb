import type { Message } from './protocol.ts';

const ENDINGS: Record<string, string> = {
  length: "Cut off at the model's limit of output",
  'content-filter': "Cut off by the provider's filter",
  'max-steps': 'Reached the limit of steps',
  'max-cost': 'Reached the limit of cost',
  'max-duration': 'Reached the limit of time',
};

/** How a turn ended, unless it runs on or the model finished it. */
export function endingOf({ status, error, rawFinishReason = 'stop' }: Message['metadata'] = {}):
  | string
  | undefined {
  if (status === 'aborted') return 'Stopped';
  if (error !== undefined) return 'Failed';
  if (rawFinishReason === 'stop') return undefined;
  return ENDINGS[rawFinishReason] ?? `Ended early (${rawFinishReason})`;
}

export function textOf(message: Message | undefined): string {
  return message?.parts.map(part => (part.type === 'text' ? part.text : '')).join('') ?? '';
}

export function titleOf(prompt: string): string {
  return prompt.replaceAll(/\s+/g, ' ').slice(0, 80).toWellFormed();
}
