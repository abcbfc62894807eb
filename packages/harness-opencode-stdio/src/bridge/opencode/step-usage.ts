import type { StepFinishPart } from '@opencode-ai/sdk/v2/client';
import type { Usage } from '../../protocol/turn-event.ts';

export function usageOf({ tokens, cost }: StepFinishPart): Usage {
  const { input, output, reasoning, cache } = tokens;
  return { input, output, reasoning, cacheRead: cache.read, cacheWrite: cache.write, cost };
}
