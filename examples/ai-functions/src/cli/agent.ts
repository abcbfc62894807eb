import { spawnSync } from 'node:child_process';
import { HarnessAgent, type HarnessAgentSession } from '@ai-sdk/harness/agent';
import {
  createOpenCodeStdio,
  readStatus,
  rejoinSession,
  type openCodeStdio,
} from '@ai-sdk/harness-opencode-stdio';
import { workspaceOpenCode } from '../lib/machine.ts';
import type { Options } from './flags/options.ts';
import { toAdapterRules } from './flags/rules.ts';
import type { Interrupts } from './interrupts.ts';
import type { Reporter } from './output/reporter.ts';
import { isUnfinished, type SessionPlan } from './sessions/record.ts';
import { sandboxOf } from './sessions/sandbox.ts';

export interface Invocation {
  options: Options;
  reporter: Reporter;
  interrupts: Interrupts;
}

/** What differs between the processes that open a session. */
export interface Host {
  reporter: Reporter;
  signal: AbortSignal;
  /** Points OpenCode at the scripted model. */
  scriptedAuth?: Record<string, string>;
  /** Shows that the start is under way. */
  whileStarting?: <T>(label: string, start: () => Promise<T>) => Promise<T>;
  /** OpenCode has accepted the turn and its model. */
  onTurnStart?: () => void;
}

export interface OpenSession {
  agent: HarnessAgent<typeof openCodeStdio>;
  session: HarnessAgentSession;
  tracksChanges: boolean;
}

export async function openSession(
  { reporter, signal: abortSignal, scriptedAuth, whileStarting, onTurnStart }: Host,
  { record, saved }: SessionPlan,
): Promise<OpenSession> {
  const { sessionId, install, model, resumeFrom } = record;
  const { yes, forwardKey, ...caps } = record.flags;
  const tracksChanges = spawnSync('git', ['version']).status === 0;
  const harness = createOpenCodeStdio({
    ...caps,
    rules: toAdapterRules(record.rules),
    trackChanges: tracksChanges,
    auth: scriptedAuth,
    openCodePath: install ? undefined : workspaceOpenCode().openCodePath,
    modelTransport: forwardKey ? 'sandbox' : 'auto',
  });
  let isModelNamed = model !== undefined || resumeFrom?.continueFrom !== undefined;
  const agent = new HarnessAgent({
    async onStart({ modelId }) {
      if (!isModelNamed && modelId) reporter.report({ type: 'model', model: modelId });
      isModelNamed ||= modelId !== '';
      if (!onTurnStart) return;
      // The framework also calls this for a turn that OpenCode has refused, or that a prompt replaces.
      const { turnStatus } = await readStatus({ session });
      if (turnStatus === 'running' || turnStatus === 'finished') onTurnStart();
    },
    harness: reportingWarnings(harness, reporter),
    sandbox: sandboxOf(record),
    sandboxConfig: { workDir: 'project' },
    model,
    permissionMode: record.isScripted || yes ? 'allow-all' : 'allow-edits',
  });

  if (!tracksChanges)
    reporter.report({
      type: 'warning',
      message: 'Install git to see and undo the changes of a turn.',
    });
  const start = (): Promise<HarnessAgentSession> =>
    saved
      ? // A turn that ended after its process was killed has not been shown to anyone yet.
        rejoinSession({
          agent,
          sessionId,
          resumeFrom,
          abortSignal,
          replayFinished: isUnfinished(saved),
        })
      : agent.createSession({ sessionId, abortSignal });
  const label = `Starting OpenCode${install && !saved ? ' (the first run downloads it)' : ''}`;
  const session: HarnessAgentSession = await (whileStarting?.(label, start) ?? start());
  return { agent, session, tracksChanges };
}

/**
 * Shows retries, which would otherwise look like a hang. The agent's `debug` setting would too,
 * but it writes a provider's text to the terminal unfiltered.
 */
function reportingWarnings(
  harness: typeof openCodeStdio,
  reporter: Reporter,
): typeof openCodeStdio {
  return {
    ...harness,
    doStart: options =>
      harness.doStart({
        ...options,
        observability: options.observability ?? {
          debug: { enabled: true, level: 'warn' },
          report({ kind, message }) {
            // OpenCode's own log repeats each failure, with a stack.
            if (kind === 'event') reporter.report({ type: 'warning', message });
          },
        },
      }),
  };
}
