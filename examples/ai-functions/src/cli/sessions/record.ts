// What the command line remembers about a session. The conversation itself is in the sandbox.
import type { HarnessAgentResumeSessionState } from '@ai-sdk/harness/agent';
import type { SessionStatus } from '@ai-sdk/harness-opencode-stdio';
import { z } from 'zod';
import type { Isolation } from '../../lib/machine.ts';
import type { Network } from '../flags/network.ts';
import { STRICTEST_FIRST, type CommandRule } from '../flags/rules.ts';

const VERSION = 2;
const STATES = ['running', 'waiting', 'interrupted', 'ended', 'failed'] as const;

/** Where the session's latest turn stands. */
export type SessionState = (typeof STATES)[number];

export interface SessionRecord {
  sessionId: string;
  project: string;
  isolation: Isolation;
  /** Whether the bootstrap installs OpenCode in the sandbox. */
  install: boolean;
  model?: string;
  /** The first prompt. */
  title?: string;
  /** Without it the sandbox has its default. */
  network?: Network;
  rules: CommandRule[];
  /** The exact calls that were approved for the whole session. */
  allowed: string[];
  /** The command patterns that were approved for the whole session. */
  allowedPatterns: string[];
  /** The user has agreed that this session's commands run with no isolation. */
  mayRunUnconfined?: boolean;
  /** The demo's scripted model leads this session. */
  isScripted?: boolean;
  state: SessionState;
  /** The flags that hold for one run only. They are kept for whoever continues its turn. */
  flags: { yes?: boolean; forwardKey?: boolean; maxCostUsd?: number; maxSteps?: number };
  /** Missing until the session is first left, and while a turn goes on after a pause. */
  resumeFrom?: HarnessAgentResumeSessionState;
}

export interface SessionPlan {
  record: SessionRecord;
  /** The record as it is stored. A new session has none. */
  saved?: SessionRecord;
}

// Version 1 lacks the fields that have a default here, and the first release wrote no version.
const recordSchema = z.object({
  version: z.literal([1, VERSION]).optional(),
  sessionId: z.string(),
  project: z.string(),
  isolation: z.enum(['bubblewrap', 'none']),
  install: z.boolean(),
  model: z.string().optional(),
  title: z.string().optional(),
  network: z
    .union([z.boolean(), z.literal('public'), z.object({ allow: z.array(z.string()) })])
    .optional(),
  rules: z
    .array(
      z.object({
        action: z.enum(STRICTEST_FIRST),
        match: z.string(),
        reason: z.string().optional(),
      }),
    )
    .default([]),
  allowed: z.array(z.string()).default([]),
  allowedPatterns: z.array(z.string()).default([]),
  mayRunUnconfined: z.boolean().optional(),
  isScripted: z.boolean().optional(),
  state: z.enum(STATES).default('ended'),
  flags: z
    .object({
      yes: z.boolean(),
      forwardKey: z.boolean(),
      maxCostUsd: z.number(),
      maxSteps: z.number(),
    })
    .partial()
    .default({}),
  // The agent checks its content.
  resumeFrom: z.custom<HarnessAgentResumeSessionState>(Boolean).optional(),
});

export function parseRecord(json: string): SessionRecord {
  const { version: _version, ...record } = recordSchema.parse(JSON.parse(json));
  return record;
}

export function serializeRecord(record: SessionRecord): string {
  return JSON.stringify({ version: VERSION, ...record });
}

export function isUnfinished({ state }: SessionRecord): boolean {
  return state !== 'ended' && state !== 'failed';
}

export function stateOf({ state, turnStatus, waitingFor }: SessionStatus): SessionState {
  if (state === 'idle') return turnStatus === 'failed' ? 'failed' : 'ended';
  // A turn that lacks only a host has nothing to ask. It goes on once it is resumed.
  const lacksOnlyHost = state === 'waiting' && waitingFor.every(({ type }) => type === 'host');
  return lacksOnlyHost ? 'interrupted' : state;
}

/**
 * State that was saved at a pause is out of date once the turn has gone on or was stopped. With no
 * state, `rejoinSession` takes the conversation as the sandbox has it.
 */
export function withoutPause(record: SessionRecord): SessionRecord {
  return record.resumeFrom?.continueFrom ? { ...record, resumeFrom: undefined } : record;
}
