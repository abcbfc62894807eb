import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { OpenCodeStdioHarnessSettings } from '@ai-sdk/harness-opencode-stdio';
import { createLocalSandbox, type LocalSandboxProvider } from '@ai-sdk/sandbox-local';
import {
  INSTALLED_OPENCODE,
  offlineEnvironment,
  startScriptedModel,
  type ScriptedModel,
} from '@ai-sdk/test-kit';
import { onTestFinished } from 'vitest';

interface RecipeRig {
  /** A folder that the test and the agent's commands can both write to. */
  root: string;
  model: ScriptedModel;
  sandbox: LocalSandboxProvider;
  /** Points the workspace's OpenCode at `model`. */
  settings: OpenCodeStdioHarnessSettings;
}

/** What a recipe of the manual needs to run. Its session must be `main`, which is destroyed after the test. */
export async function createRecipeRig(): Promise<RecipeRig> {
  const root = mkdtempSync(join(tmpdir(), 'recipe-'));
  const model = await startScriptedModel();
  const sandbox = createLocalSandbox({ isolation: 'none', root, env: offlineEnvironment() });
  onTestFinished(async () => {
    try {
      await (await sandbox.resumeSession({ sessionId: 'main' })).destroy();
    } finally {
      await model.stop();
      rmSync(root, { recursive: true });
    }
  });
  return {
    root,
    model,
    sandbox,
    settings: { auth: model.env, openCodePath: INSTALLED_OPENCODE.path },
  };
}
