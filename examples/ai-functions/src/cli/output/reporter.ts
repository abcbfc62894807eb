import type { HarnessAllTools } from '@ai-sdk/harness/agent';
import type { HistoryTurn, openCodeStdio, SessionChanges } from '@ai-sdk/harness-opencode-stdio';
import type { TextStreamPart } from 'ai';
import type { Isolation } from '../../lib/machine.ts';

export type Part = TextStreamPart<HarnessAllTools<typeof openCodeStdio, Record<never, never>>>;

/** The AI SDK's stream parts, and what the CLI itself has to say. */
export type CliEvent =
  | Part
  | { type: 'session'; model?: string; scripted: boolean; isolation: Isolation; project: string }
  | { type: 'warning' | 'notice'; message: string }
  | { type: 'summary'; files: SessionChanges['files'] | undefined; costUsd: number | undefined }
  | { type: 'model'; model: string }
  | { type: 'diff'; patch: string }
  | { type: 'recap'; turns: number; status: HistoryTurn['status']; prompt: string; reply: string }
  | { type: 'listed'; sessionId: string; savedAt: Date; project: string; title: string | undefined }
  | { type: 'saved'; sessionId: string };

export interface Reporter {
  report(event: CliEvent): void;
}
