// Reading a session's past.
import type { LanguageModelV4Usage } from '@ai-sdk/provider';
import { OpenCodeStdioSettingsError } from '../../opencode-stdio-errors.ts';
import type { TurnRecord } from '../../protocol/history.ts';
import { costUsdOf } from '../../protocol/usage.ts';
import { toUsage } from '../stream/stream-parts.ts';
import { toTranscript, type Transcript } from './to-messages.ts';
import { ask, type SessionTarget } from './target.ts';
import type { Usage } from '../../protocol/turn-event.ts';

export interface Spending {
  /** All that the provider has served, subagents and compactions included. */
  usage: {
    inputTokens: number;
    outputTokens: number;
    totalTokens: number;
    details: LanguageModelV4Usage;
  };
  /** `undefined` when a model of the turn has no prices. */
  costUsd: number | undefined;
}

export interface HistoryTurn extends Spending, Transcript {
  id: string;
  status: 'running' | 'finished' | 'aborted' | 'failed';
  /** Why a finished turn has ended, such as `'stop'` or `'max-cost'`. */
  rawFinishReason?: string;
  /** Why a turn has failed. */
  error?: string;
  /** Whether its processes ended on the way, so that it was redriven. */
  redriven: boolean;
  /** The failed model call that the turn is trying again, or was when it ended. */
  retry?: { attempt: number; message: string };
}

/** Every turn of the session, oldest first. */
export async function readHistory(
  options: SessionTarget & {
    /** How many turns to leave out at the start. */
    from?: number;
  },
): Promise<HistoryTurn[]> {
  const { from = 0 } = options;
  if (!Number.isSafeInteger(from) || from < 0)
    throw new OpenCodeStdioSettingsError({
      message: '`from` must be a whole number of turns, 0 or more.',
    });
  const turns: HistoryTurn[] = [];
  for (let hasMore = true; hasMore;) {
    const page = await ask(options, { type: 'read-history', from: from + turns.length }, 'history');
    for (const record of page.turns) turns.push(toHistoryTurn(record));
    hasMore = page.hasMore && page.turns.length > 0;
  }
  return turns;
}

function toHistoryTurn(record: TurnRecord): HistoryTurn {
  const { id, status, events, usage } = record;
  const end = events.at(-1);
  const lastTry = events.findLast(
    event =>
      event.type === 'delta' ||
      event.type === 'call' ||
      (event.type === 'finish' && event.output) ||
      (event.type === 'notice' && event.retry),
  );
  return {
    id,
    status,
    ...toTranscript(record),
    ...toSpending(usage),
    redriven: events.some(({ type }) => type === 'redrive'),
    ...(lastTry?.type === 'notice' && { retry: lastTry.retry }),
    ...(end?.type === 'finish' && { rawFinishReason: end.reason }),
    ...(end?.type === 'error' && status === 'failed' && { error: end.failure.message }),
  };
}

export function toSpending(usage: Usage): Spending {
  const details = toUsage(usage);
  const [inputTokens = 0, outputTokens = 0] = [
    details.inputTokens.total,
    details.outputTokens.total,
  ];
  const totalTokens = inputTokens + outputTokens;
  return { usage: { inputTokens, outputTokens, totalTokens, details }, costUsd: costUsdOf(usage) };
}
