import type { HarnessV1 } from '@ai-sdk/harness';
import { lifecycleStateSchema } from './host/session/lifecycle-state.ts';
import { startSession } from './host/session/start-session.ts';
import { createBootstrap } from './opencode-stdio-bootstrap.ts';
import { builtinTools, type OpenCodeBuiltinTools } from './opencode-stdio-builtin-tools.ts';
import { parseSettings, type OpenCodeStdioHarnessSettings } from './opencode-stdio-settings.ts';
import { HARNESS_ID } from './version.ts';

/**
 * Creates an adapter that runs OpenCode in the agent's sandbox and talks to it over the stdin and
 * stdout of `sandbox.spawn`. It only checks `settings`; credentials are read at each turn.
 */
export function createOpenCodeStdio(
  settings: OpenCodeStdioHarnessSettings = {},
): HarnessV1<OpenCodeBuiltinTools> {
  const parsed = parseSettings(settings);
  return {
    specificationVersion: 'harness-v1',
    harnessId: HARNESS_ID,
    builtinTools,
    supportsBuiltinToolApprovals: true,
    supportsBuiltinToolFiltering: true,
    lifecycleStateSchema,
    getBootstrap: () => Promise.resolve(createBootstrap(parsed)),
    doStart: options => startSession(parsed, options),
  };
}

/** The adapter with default settings. */
export const openCodeStdio: HarnessV1<OpenCodeBuiltinTools> = createOpenCodeStdio();
