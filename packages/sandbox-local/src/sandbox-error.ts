import { HarnessError } from '@ai-sdk/harness';

const marker: unique symbol = Symbol.for('vercel.ai.error.AI_LocalSandboxError');

export type LocalSandboxErrorCode =
  | 'invalid-argument'
  | 'unavailable'
  | 'not-found'
  | 'stopped'
  | 'connection-lost'
  | 'operation-failed';

/** A failure of the sandbox itself. A command that exits with a non-zero code is not one. */
export class LocalSandboxError extends HarnessError {
  readonly [marker] = true;
  readonly code: LocalSandboxErrorCode;

  constructor(options: { code: LocalSandboxErrorCode; message: string; cause?: unknown }) {
    super(options);
    Object.defineProperty(this, 'name', { value: 'AI_LocalSandboxError' });
    this.code = options.code;
  }

  static override isInstance(error: unknown): error is LocalSandboxError {
    return typeof error === 'object' && error !== null && marker in error;
  }
}

/** Whether `error` is a system call's, with one of these codes. */
export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}

/** Names the host's running out of file descriptors, which any call can meet. Other errors pass. */
export function toSandboxError(cause: unknown): unknown {
  const code = ['EMFILE', 'ENFILE'].find(each => hasCode(cause, each));
  if (code === undefined) return cause;
  return new LocalSandboxError({
    code: 'unavailable',
    message: `The host has run out of file descriptors (${code}). Raise \`ulimit -n\`, or run fewer commands at once.`,
    cause,
  });
}

export function rethrow(error: unknown): never {
  throw toSandboxError(error);
}
