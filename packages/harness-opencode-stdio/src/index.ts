export {
  OpenCodeStdioAuthError,
  OpenCodeStdioConnectionError,
  OpenCodeStdioError,
  OpenCodeStdioLimitError,
  OpenCodeStdioModelError,
  OpenCodeStdioOutputError,
  OpenCodeStdioRuntimeError,
  OpenCodeStdioSettingsError,
  OpenCodeStdioStartupError,
  OpenCodeStdioStateError,
  OpenCodeStdioSupersededError,
  OpenCodeStdioUnknownModelError,
} from './opencode-stdio-errors.ts';
export {
  createOpenCodeStdio,
  openCodeStdio,
  type ModelInfo,
  type OpenCodeStdioHarnessSettings,
} from './opencode-stdio-harness.ts';
export { exportSession, importSession } from './host/api/archive.ts';
export {
  readChanges,
  readHistory,
  rewind,
  type HistoryTurn,
  type SessionChanges,
} from './host/api/history.ts';
export { rejoinSession, type RejoinOptions } from './host/session/rejoin.ts';
export { liveToolOutput } from './host/stream/live-tool-output.ts';
export { VERSION } from './version.ts';
