import type { HarnessAllTools } from '@ai-sdk/harness/agent';
import type {
  HistoryTurn,
  openCodeStdio,
  SessionChanges,
  SessionStatus,
} from '@ai-sdk/harness-opencode-stdio';
import type { TextStreamPart } from 'ai';
import type { Isolation } from '../../lib/machine.ts';
import type { Network } from '../flags/network.ts';
import type { SessionState } from '../sessions/record.ts';

export type Part = TextStreamPart<HarnessAllTools<typeof openCodeStdio, Record<never, never>>>;

/** The AI SDK's stream parts, and what the CLI itself has to say. */
export type CliEvent =
  | Part
  | {
      type: 'session';
      model?: string;
      scripted: boolean;
      isolation: Isolation;
      network: Network;
      project: string;
    }
  | { type: 'warning' | 'notice'; message: string }
  | {
      type: 'summary';
      status: HistoryTurn['status'];
      files: SessionChanges['files'] | undefined;
      untracked: SessionChanges['untracked'] | undefined;
      costUsd: number | undefined;
      context: SessionStatus['context'];
    }
  | { type: 'model'; model: string }
  | { type: 'diff'; patch: string }
  | { type: 'recap'; turns: number; status: HistoryTurn['status']; prompt: string; reply: string }
  | {
      type: 'listed';
      sessionId: string;
      savedAt: Date;
      state: SessionState;
      project: string;
      title: string | undefined;
    }
  | { type: 'saved' | 'background'; sessionId: string };

export interface Reporter {
  report(event: CliEvent): void;
}
