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
export { createOpenCodeStdio, openCodeStdio } from './opencode-stdio-harness.ts';
export type { OpenCodeStdioHarnessSettings } from './opencode-stdio-settings.ts';
export { VERSION } from './version.ts';
