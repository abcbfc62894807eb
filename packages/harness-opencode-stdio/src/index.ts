export {
  OpenCodeStdioAuthError,
  OpenCodeStdioConflictError,
  OpenCodeStdioConnectionError,
  OpenCodeStdioError,
  OpenCodeStdioLimitError,
  OpenCodeStdioModelError,
  OpenCodeStdioOutputError,
  OpenCodeStdioRuntimeError,
  OpenCodeStdioSettingsError,
  OpenCodeStdioStartupError,
  OpenCodeStdioStateError,
  OpenCodeStdioStoreError,
  OpenCodeStdioSupersededError,
  OpenCodeStdioUnknownModelError,
} from './opencode-stdio-errors.ts';
export { createOpenCodeStdio, openCodeStdio } from './opencode-stdio-harness.ts';
export type { OpenCodeStdioHarnessSettings } from './opencode-stdio-settings.ts';
export { exportSession, importSession } from './host/api/archive.ts';
export {
  readChanges,
  redo,
  rewind,
  type FileChange,
  type Kept,
  type RedoOptions,
  type RewindOptions,
  type RewindResult,
  type SessionChanges,
  type UntrackedFile,
} from './host/api/changes.ts';
export { readHistory, type HistoryTurn } from './host/api/history.ts';
export { abortTurn, readStatus, type SessionStatus, type WaitingFor } from './host/api/status.ts';
export type { SessionTarget } from './host/api/target.ts';
export { toUIMessages, type TurnUIMessage } from './host/api/to-ui-messages.ts';
export { watchTurn, type WatchTurnOptions } from './host/api/watch.ts';
export { rejoinSession, type RejoinOptions } from './host/session/rejoin.ts';
export { liveToolOutput } from './host/stream/live-tool-output.ts';
export type { ModelInfo } from './settings/model-info.ts';
export type { OpenCodeStdioRule } from './settings/rules.ts';
export type { SessionStore } from './settings/session-store.ts';
export { VERSION } from './version.ts';
