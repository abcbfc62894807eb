import type { HarnessV1DebugLevel } from '@ai-sdk/harness';

/** Tells the user's `onLog` of something that is no error, such as a reconnect. */
export type Report = (level: HarnessV1DebugLevel, subsystem: string, message: string) => void;
