import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  createOpenCodeStdio,
  type openCodeStdio,
  type OpenCodeStdioHarnessSettings,
} from '@ai-sdk/harness-opencode-stdio';
import {
  createLocalSandbox,
  type LocalSandboxProvider,
  type LocalSandboxSettings,
} from '@ai-sdk/sandbox-local';
import { startScriptedModel } from '@ai-sdk/test-kit';
import { hasKey, KEY_ADVICE } from './keys.ts';
import {
  bestIsolation,
  describeIsolation,
  explainNoIsolation,
  workspaceOpenCode,
} from './machine.ts';
import { SCRIPTED_MODEL_ID, type Replies } from './replies.ts';
import { createScratchProject } from './scratch-project.ts';

/** Plain data, so that a script can hand it to another process. */
export interface ExampleSettings {
  harnessSettings: OpenCodeStdioHarnessSettings;
  sandboxSettings: LocalSandboxSettings;
  model: string | undefined;
}

export interface AgentDefaults {
  harness: typeof openCodeStdio;
  sandbox: LocalSandboxProvider;
  sandboxConfig: { workDir: string };
  model: string | undefined;
}

export interface Example extends ExampleSettings {
  defaults: AgentDefaults;
  /** The host's path of the agent's work directory, which holds `sum.mjs` and its failing test. */
  project: string;
}

export function createDefaults(settings: ExampleSettings): AgentDefaults {
  return {
    harness: createOpenCodeStdio(settings.harnessSettings),
    sandbox: createLocalSandbox(settings.sandboxSettings),
    sandboxConfig: { workDir: 'project' },
    model: settings.model,
  };
}

/** Runs `script` in a scratch project: on a real model if there is a key, or else on `replies`. */
export async function run(
  replies: Replies,
  script: (example: Example) => Promise<void>,
): Promise<void> {
  const requested = process.env.EXAMPLE_MODEL || undefined;
  const isolation = await bestIsolation();
  const isReal = hasKey() || requested !== undefined;
  if (isReal && isolation === 'none' && process.env.EXAMPLE_ALLOW_UNCONFINED !== '1') {
    throw new Error(
      `${await explainNoIsolation()} To let a real model run commands with no isolation, set EXAMPLE_ALLOW_UNCONFINED=1.`,
    );
  }
  const scripted = isReal ? undefined : await startScriptedModel();
  scripted?.script(...replies);
  const model = scripted ? SCRIPTED_MODEL_ID : requested;
  console.error(
    `Model: ${scripted ? `scripted (for a real one, ${KEY_ADVICE})` : (model ?? "the provider's default")}`,
  );
  console.error(`Isolation: ${describeIsolation(isolation)}`);
  if (isolation === 'none') console.error(await explainNoIsolation());

  const temp = await mkdtemp(join(tmpdir(), 'opencode-example-'));
  try {
    const project = await createScratchProject(temp);
    const { openCodePath, sandboxSettings } = workspaceOpenCode();
    const settings = {
      harnessSettings: { auth: scripted?.env, openCodePath },
      sandboxSettings: { ...sandboxSettings, isolation, project, root: join(temp, 'sandboxes') },
      model,
    };
    await script({ ...settings, defaults: createDefaults(settings), project });
  } finally {
    await scripted?.stop();
    await rm(temp, { recursive: true, force: true });
  }
}
