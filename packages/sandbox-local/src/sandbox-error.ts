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
