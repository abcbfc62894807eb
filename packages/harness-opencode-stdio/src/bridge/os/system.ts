import type * as nodeFs from 'node:fs';
import type { Clock } from '../../wire/clock.ts';
import type { RunningCommands } from './running-commands.ts';

export type FileSystem = typeof nodeFs;

/** What the daemon needs of the machine. Tests pass one that lives in memory. */
export interface System {
  clock: Clock;
  fs: FileSystem;
  /** Kills the processes that the session `owner` started, whichever daemon ran it then. */
  sweepProcesses: (owner: string) => Promise<void>;
  /** Notes the session's commands that are running now, so that their end can be awaited. */
  noteRunningCommands: (owner: string) => RunningCommands;
  /** Whether any process of a command that the session has run is still alive. */
  hasCommandProcesses: (owner: string) => boolean;
  exit: () => void;
}
