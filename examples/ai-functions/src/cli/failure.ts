import { OpenCodeStdioAuthError, OpenCodeStdioSettingsError } from '@ai-sdk/harness-opencode-stdio';
import { EXIT, UsageError } from './exit-codes.ts';
import type { Reporter } from './output/reporter.ts';

/** Gives the exit code for an error, which is shown unless it is only the effect of `interrupt`. */
export function reportFailure(error: unknown, reporter: Reporter, interrupt: AbortSignal): number {
  const causes = [error, (error as Error | undefined)?.cause];
  if (!interrupt.aborted || !causes.includes(interrupt.reason))
    reporter.report({ type: 'error', error });
  const isUsage =
    error instanceof UsageError ||
    OpenCodeStdioAuthError.isInstance(error) ||
    OpenCodeStdioSettingsError.isInstance(error);
  return isUsage ? EXIT.usage : EXIT.failed;
}
