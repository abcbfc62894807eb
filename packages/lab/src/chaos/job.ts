// What passes, as JSON, between the run and each of its host processes.
import type { HarnessAgentResumeSessionState } from '@ai-sdk/harness/agent';
import type { ToolApprovalResponse } from 'ai';
import type { SandboxOptions } from '../sandbox.ts';
import type { Fault } from './faults.ts';

/** What a user saw of a turn, over all its slices and hosts. */
interface Transcript {
  text: string;
  reasoning: string;
  /** By id, since a call that is still unanswered is announced again in the next slice. */
  calls: Record<string, string>;
  approvalRequests: string[];
  toolRuns: string[];
  toolResults: string[];
  errors: string[];
  finishReason?: string;
  isAborted?: true;
}

export interface Turn {
  number: number;
  transcript: Transcript;
  /** Approval requests that the next slice answers. */
  answers: ToolApprovalResponse[];
  /** The faults that landed, and how much text had arrived by then. */
  faults: { fault: Fault; textLength: number }[];
}

export interface FinishedTurn extends Turn {
  id: string;
  files: Record<string, string>;
}

export interface Job {
  sandbox: SandboxOptions;
  auth: Record<string, string>;
  modelTransport: 'sandbox' | 'host';
  /** The folder of the `sessionStore`, if there is one. */
  storeDir?: string;
  seed: string;
  kinds: Fault[];
  faultsLeft: number;
  turn: Turn;
  state?: HarnessAgentResumeSessionState;
  /** The sandbox is replaced before this job, so its host must restore the session. */
  losesSandbox?: boolean;
}

export interface Report {
  finished: FinishedTurn[];
  /** Missing once a host has destroyed the session. */
  next?: Pick<Job, 'faultsLeft' | 'turn' | 'state' | 'losesSandbox'>;
}

export function newTurn(number: number): Turn {
  const lists = { approvalRequests: [], toolRuns: [], toolResults: [], errors: [] };
  const transcript = { text: '', reasoning: '', calls: {}, ...lists };
  return { number, transcript, answers: [], faults: [] };
}
