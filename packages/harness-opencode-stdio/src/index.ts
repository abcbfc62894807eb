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
export { VERSION } from './version.ts';
