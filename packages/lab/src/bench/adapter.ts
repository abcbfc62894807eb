import assert from 'node:assert/strict';
import { join } from 'node:path';
import { createAnthropic } from '@ai-sdk/anthropic';
import {
  createOpenCodeStdio,
  exportSession,
  readChanges,
  readHistory,
  rewind,
  type SessionChanges,
} from '@ai-sdk/harness-opencode-stdio';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { INSTALLED_OPENCODE, observeSandbox } from '@ai-sdk/test-kit';
import { tool } from 'ai';
import { z } from 'zod';
import {
  createRunId,
  createSandboxes,
  MODEL,
  MODEL_ID,
  WORK_DIR,
  type Uplink,
} from '../sandbox.ts';
import { PROMPT, type Conversation, type Lab } from './contestant.ts';
import { API_KEY } from './instant-model.ts';

export interface AdapterOptions {
  uplink: Uplink;
  /** Leaves `openCodePath` unset, so that the bootstrap installs OpenCode. */
  installs?: boolean;
  modelTransport?: 'host';
  /** Passes the model as `languageModel`. */
  hostModel?: boolean;
  /** Added to every sandbox call. */
  latencyMs?: number;
  env?: Record<string, string>;
  trackChanges?: boolean;
  /** Runs in the work directory before the session starts. */
  prepare?: string;
}

export interface AdapterConversation extends Conversation {
  /** The sandbox calls so far. The framework's come before each `DO_START`, the adapter's after. */
  calls: string[];
  /** Detaches, and gives the function that attaches again. */
  detach(): Promise<() => Promise<void>>;
  /** The same, but every process ends. */
  stop(): Promise<() => Promise<void>>;
  stateDir: string;
  compact(): Promise<void>;
  readChanges(): Promise<SessionChanges>;
  exportSession(): Promise<Uint8Array>;
  /** Rewinds the last turn. */
  undo(): Promise<unknown>;
}

export const DO_START = 'doStart';

const tools = {
  fill: tool({
    inputSchema: z.object({ bytes: z.number(), word: z.string() }),
    execute: ({ bytes, word }) => word.repeat(Math.ceil(bytes / Buffer.byteLength(word))),
  }),
};

/** `HarnessAgent` with this adapter, in a new sandbox. */
export async function openAdapter(lab: Lab, options: AdapterOptions): Promise<AdapterConversation> {
  const { uplink, installs, modelTransport, latencyMs, env, trackChanges, prepare } = options;
  const run = createRunId(lab.root);
  const sandboxes = createSandboxes({ root: lab.root, run, uplink, env });
  const { provider, calls } = observeSandbox(sandboxes, { latencyMs });
  const harness = createOpenCodeStdio({
    auth: { ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: lab.model.url },
    openCodePath: installs ? undefined : INSTALLED_OPENCODE.path,
    modelTransport: modelTransport ?? 'sandbox',
    trackChanges,
    ...(options.hostModel && {
      auth: undefined,
      modelTransport: undefined,
      languageModel: createAnthropic({ apiKey: API_KEY, baseURL: `${lab.model.url}/v1` })(
        MODEL.modelID,
      ),
    }),
  });
  let workDir = '';
  const agent = new HarnessAgent({
    harness: {
      ...harness,
      doStart(start) {
        calls.push(DO_START);
        return harness.doStart(start);
      },
    },
    sandbox: provider,
    sandboxConfig: {
      workDir: WORK_DIR,
      async onSession({ session: sandbox, sessionWorkDir }) {
        workDir = sessionWorkDir;
        if (prepare !== undefined)
          assert.equal(
            (await sandbox.run({ command: prepare, workingDirectory: workDir })).exitCode,
            0,
          );
      },
    },
    model: options.hostModel ? undefined : MODEL_ID,
    tools,
  });
  let session = await agent.createSession({ sessionId: run });

  return {
    run,
    calls,
    async ask(expected) {
      let text = '';
      let firstDeltaAt = 0;
      for await (const part of (await agent.stream({ session, prompt: PROMPT })).fullStream) {
        if (part.type === 'error' || part.type === 'tool-error') throw part.error;
        if (part.type !== 'text-delta') continue;
        firstDeltaAt ||= performance.now();
        text += part.text;
      }
      assert.equal(text, expected);
      return firstDeltaAt;
    },
    async detach() {
      const resumeFrom = await session.detach();
      return async () => {
        session = await agent.createSession({ sessionId: run, resumeFrom });
      };
    },
    stateDir: join(workDir, '../.harness-state'),
    async stop() {
      const resumeFrom = await session.stop();
      return async () => {
        session = await agent.createSession({ sessionId: run, resumeFrom });
      };
    },
    compact: () => session.compact(),
    readChanges: () => readChanges({ session }),
    exportSession: () => exportSession({ session }),
    undo: async () =>
      rewind({ session, turnId: (await readHistory({ session })).at(-1)?.id ?? '' }),
    close: () => session.destroy(),
  };
}

/** Fills the sandbox provider's bootstrap cache. This is the only step that uses the network. */
export async function cacheBootstrap(lab: Lab, { installs }: AdapterOptions): Promise<void> {
  const env = { npm_config_offline: String(!installs) };
  await (await openAdapter(lab, { uplink: 'stdin', installs, env })).close();
}
