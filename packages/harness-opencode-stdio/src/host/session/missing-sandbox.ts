import { OpenCodeStdioError } from '../../opencode-stdio-errors.ts';

const MAX_CAUSES = 5;
const SAYS_MISSING = /\bsandbox\b[^\n]{0,200}\b(not found|does not exist)|\bno (such )?sandbox\b/i;

/**
 * Whether a provider's `resumeSession` has failed because there is no such sandbox. Providers have no
 * common error for that. Any other failure may hide a sandbox that has turns, so it must not count.
 */
export function isMissingSandbox(error: unknown, causes = 0): boolean {
  if (!(error instanceof Error) || OpenCodeStdioError.isInstance(error)) return false;
  const { code, status, statusCode, response } = error as {
    code?: unknown;
    status?: unknown;
    statusCode?: unknown;
    response?: { status?: unknown };
  };
  const httpStatus = [status, statusCode, response?.status].find(it => typeof it === 'number');
  if (httpStatus !== undefined) return httpStatus === 404;
  if (typeof code === 'string') return /^not[-_]found$/i.test(code);
  return (
    error.name.endsWith('NotFoundError') ||
    SAYS_MISSING.test(error.message) ||
    (causes < MAX_CAUSES && isMissingSandbox(error.cause, causes + 1))
  );
}
