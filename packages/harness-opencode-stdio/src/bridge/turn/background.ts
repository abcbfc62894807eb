// What a command leaves in the background ends with the daemon, which the model cannot see for itself.
import type { PromptPart } from '../../protocol/turn-setup.ts';
import type { Supervisor } from '../opencode/supervisor.ts';
import type { SessionLog } from '../store/session-log.ts';
import type { Conversation } from '../store/session-state.ts';

export const BACKGROUND_ENDED =
  'Any process that was left running in the background, such as a server, has ended: start it again if you need it.';

type Machine = Pick<Supervisor, 'system' | 'layout'>;

/** Called at the end of a turn. Listing processes takes time, so it is skipped when none can be there. */
export function recordBackground(
  { supervisor: { system, layout }, sessionLog }: { supervisor: Machine; sessionLog: SessionLog },
  { id: conversation, hasBackgroundProcesses }: Conversation,
  { hasCalledTools }: { hasCalledTools: boolean },
): void {
  if (!hasCalledTools && !hasBackgroundProcesses) return;
  const isRunning = system.hasCommandProcesses(layout.owner);
  if (isRunning !== hasBackgroundProcesses)
    sessionLog.note({ type: 'background-changed', conversation, isRunning });
}

/** What goes ahead of a prompt if the processes that the last turn left running have all ended. */
export function describeBackground(
  { system, layout }: Machine,
  { hasBackgroundProcesses }: Conversation,
): PromptPart[] {
  if (!hasBackgroundProcesses || system.hasCommandProcesses(layout.owner)) return [];
  return [{ type: 'text', text: `<system-reminder>${BACKGROUND_ENDED}</system-reminder>` }];
}
