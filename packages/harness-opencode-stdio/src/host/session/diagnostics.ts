import type {
  HarnessV1DebugLevel,
  HarnessV1Diagnostic,
  HarnessV1StartOptions,
} from '@ai-sdk/harness';
import { messageOf, redact } from '../../protocol/failure.ts';
import { HARNESS_ID } from '../../version.ts';
import type { Report } from '../transport/report.ts';

const LEVELS: HarnessV1DebugLevel[] = ['error', 'warn', 'info', 'debug', 'trace'];

/** Passes diagnostics to `observability`, filtered as it asks and without `secrets`. */
export function createReport(
  { observability, sessionId }: HarnessV1StartOptions,
  secrets: ReadonlySet<string>,
): Report {
  const { enabled, level: threshold = 'debug', subsystems } = observability?.debug ?? {};
  return (level, name, message) => {
    if (!enabled || LEVELS.indexOf(level) > LEVELS.indexOf(threshold)) return;
    const isLog = name === 'log';
    const subsystem = isLog ? 'sandbox.log.opencode' : `${HARNESS_ID}.${name}`;
    const isWanted = subsystems?.some(prefix => `${subsystem}.`.startsWith(`${prefix}.`)) ?? true;
    // The framework's subsystem filter does not apply to captured logs.
    if (!isLog && !isWanted) return;
    const diagnostic: HarnessV1Diagnostic = {
      level,
      subsystem,
      message: redact(message, secrets),
      sessionId,
      timestamp: Date.now(),
      ...(isLog ? { kind: 'log', source: 'opencode', stream: 'stderr' } : { kind: 'event' }),
    };
    try {
      observability?.report?.(diagnostic);
    } catch (error) {
      // It runs the user's `onLog`, which must not be able to break a reconnect.
      process.emitWarning(`A diagnostics callback threw: ${messageOf(error)}`);
    }
  };
}
