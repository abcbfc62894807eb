import type { Event } from '@opencode-ai/sdk/v2/client';
import { TURN_ENDED, type DaemonApi } from './plugin-rpc.ts';

/** Outside this folder an event is only passed on, to the `Translator`. */
export type OpenCodeEvent = Event;

/** Whoever is using OpenCode at the moment: a turn, an approved call, or a compaction between turns. */
export interface OpenCodeListener extends Pick<
  DaemonApi,
  | 'gate'
  | 'beforeModelCall'
  | 'onResponse'
  | 'onToolInput'
  | 'onToolProgress'
  | 'compactionInstructions'
  | 'continuesAfterCompaction'
> {
  onEvent(event: OpenCodeEvent): void;
}

/** While nobody is using OpenCode, it may call neither a model nor a tool. */
export const IDLE_LISTENER: OpenCodeListener = {
  gate: () => Promise.resolve(TURN_ENDED),
  beforeModelCall: () => false,
  onResponse: () => undefined,
  onToolInput: () => undefined,
  onToolProgress: () => undefined,
  compactionInstructions: () => undefined,
  continuesAfterCompaction: () => false,
  onEvent: () => undefined,
};
