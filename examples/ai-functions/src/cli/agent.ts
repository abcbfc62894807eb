import { spawnSync } from 'node:child_process';
import {
  HarnessAgent,
  type HarnessAgentResumeSessionState,
  type HarnessAgentSession,
} from '@ai-sdk/harness/agent';
import { createOpenCodeStdio, type openCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { createLocalSandbox, type LocalSandboxProvider } from '@ai-sdk/sandbox-local';
import { explainNoIsolation, workspaceOpenCode, type Isolation } from '../lib/machine.ts';
import type { Interrupts } from './interrupts.ts';
import type { Options } from './options.ts';
import type { Reporter } from './output/reporter.ts';
import { withSpinner } from './output/spinner.ts';

export interface Invocation {
  options: Options;
  reporter: Reporter;
  interrupts: Interrupts;
}

export interface SessionPlan {
  sessionId: string;
  project: string;
  isolation: Isolation;
  /** Whether the bootstrap installs OpenCode in the sandbox. */
  install: boolean;
  model?: string;
  /** The first prompt. */
  title?: string;
  /** The calls that were approved for the whole session. */
  allowed?: string[];
  resumeFrom?: HarnessAgentResumeSessionState;
}

export interface OpenSession {
  agent: HarnessAgent<typeof openCodeStdio>;
  session: HarnessAgentSession;
  tracksChanges: boolean;
}

export function sandboxOf({ install, isolation, project }: SessionPlan): LocalSandboxProvider {
  const settings = install ? undefined : workspaceOpenCode().sandboxSettings;
  return createLocalSandbox({ ...settings, isolation, project });
}

/** `scriptedAuth` points OpenCode at the scripted model, whose commands need no approval. */
export async function openSession(
  { options, reporter, interrupts }: Invocation,
  plan: SessionPlan,
  scriptedAuth?: Record<string, string>,
): Promise<OpenSession> {
  const { sessionId, project, isolation, install, model, resumeFrom } = plan;
  const scripted = scriptedAuth !== undefined;
  const tracksChanges = spawnSync('git', ['version']).status === 0;
  const harness = createOpenCodeStdio({
    ...options.caps,
    trackChanges: tracksChanges,
    auth: scriptedAuth,
    openCodePath: install ? undefined : workspaceOpenCode().openCodePath,
    modelTransport: options['forward-key'] ? 'sandbox' : 'auto',
  });
  let isModelNamed = model !== undefined;
  const agent = new HarnessAgent({
    onStart({ modelId }) {
      if (!isModelNamed && modelId) reporter.report({ type: 'model', model: modelId });
      isModelNamed ||= modelId !== '';
    },
    harness: reportingWarnings(harness, reporter),
    sandbox: sandboxOf(plan),
    sandboxConfig: { workDir: 'project' },
    model,
    permissionMode: scripted || options.yes ? 'allow-all' : 'allow-edits',
  });

  reporter.report({ type: 'session', model, scripted, isolation, project });
  if (isolation === 'none')
    reporter.report({ type: 'warning', message: await explainNoIsolation() });
  if (!tracksChanges)
    reporter.report({
      type: 'warning',
      message: 'Install git to see and undo the changes of a turn.',
    });
  const label = `Starting OpenCode${install && !resumeFrom ? ' (the first run downloads it)' : ''}`;
  const abortSignal = interrupts.signal;
  const session = await withSpinner(label, () =>
    agent.createSession({ sessionId, resumeFrom, abortSignal }),
  );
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
