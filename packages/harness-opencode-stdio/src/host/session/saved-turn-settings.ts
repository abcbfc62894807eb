// A turn that is continued from stored state gets its tools from that state, as plain JSON, without
// the schemas that refine input and fill in defaults. For state that has no `turnSettings`, the
// framework passes the agent's live tools. So the stored settings move into the adapter's own data,
// and the adapter combines the two.
import { isDeepStrictEqual } from 'node:util';
import type { HarnessV1ContinueTurnState, HarnessV1TurnSettings } from '@ai-sdk/harness';
import { OpenCodeStdioStateError } from '../../opencode-stdio-errors.ts';
import type { TurnPosition } from '../stream/turn-position.ts';

/** `state` is the framework's own copy, from which it reads `turnSettings` after `doStart`. */
export function takeSavedSettings(
  state: HarnessV1ContinueTurnState | undefined,
  position: TurnPosition | undefined,
): void {
  if (!position || !state?.turnSettings?.tools.length) return;
  position.settings ??= state.turnSettings;
  Object.assign(state, { turnSettings: undefined });
}

/** The settings with which the turn began, given those that the framework has passed for a slice. */
export function restoreSavedSettings(
  { model, instructions, skills, tools }: HarnessV1TurnSettings,
  position: TurnPosition | undefined,
): HarnessV1TurnSettings {
  const live = { model, instructions, skills, tools };
  const saved = position?.settings;
  if (!saved) return live;
  const missing = saved.tools.find(({ name }) => !tools.some(tool => tool.name === name));
  if (missing) {
    throw new OpenCodeStdioStateError({
      message: `The turn cannot continue, because its tool "${missing.name}" is no longer available. Give the agent that tool.`,
    });
  }
  // The framework stores the live settings again, so an equal copy would only double the state.
  if (isDeepStrictEqual(JSON.parse(JSON.stringify(live)), saved)) delete position.settings;
  return { model: undefined, instructions: undefined, ...saved };
}
