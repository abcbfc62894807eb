import type { OpenCodeError } from './failures.ts';

/** These statuses are about the account or the moment, and say nothing of the request's content. */
const NOT_ABOUT_CONTENT = /^(401|402|403|404|408|429|5\d\d)$/;

/** Whether a request has probably failed because of what was new in it, which may include a file. */
export function rejectsInput(error: OpenCodeError, { hasFile }: { hasFile: boolean }): boolean {
  const status = error.name === 'APIError' ? error.data.statusCode : undefined;
  if (status !== undefined) return !NOT_ABOUT_CONTENT.test(String(status));
  return hasFile || error.name === 'ContextOverflowError';
}

/** Whether the provider took the request, and then declined to answer it for its content. */
export function isRefusal(error: OpenCodeError): boolean {
  return error.name === 'ContentFilterError';
}
