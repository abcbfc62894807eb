import { HarnessCapabilityUnsupportedError, HarnessError } from '@ai-sdk/harness';
import type { Failure } from './protocol/failure.ts';
import { HARNESS_ID } from './version.ts';

// A registered symbol, so that `isInstance` also knows errors from another copy of this package.
const marker = Symbol.for('ai-sdk.harness-opencode-stdio.error');

interface ErrorOptions {
  message: string;
  cause?: unknown;
}

/** The base of every error of this adapter but `HarnessCapabilityUnsupportedError`. */
export class OpenCodeStdioError extends HarnessError {
  /** Spelled out in each class, since a bundler may rename the class itself. */
  static readonly errorName: string = 'AI_OpenCodeStdioError';

  constructor(options: ErrorOptions) {
    super(options);
    Object.defineProperties(this, {
      name: { value: new.target.errorName },
      [marker]: { value: namesOf(new.target) },
    });
  }

  static override isInstance<Class extends { errorName: string; prototype: OpenCodeStdioError }>(
    this: Class,
    error: unknown,
  ): error is Class['prototype'] {
    if (!(error instanceof Error && marker in error)) return false;
    const names = error[marker];
    return Array.isArray(names) && names.includes(this.errorName);
  }
}

/** The names of an error class and of those that it extends. */
function namesOf(errorClass: object): unknown[] {
  return 'errorName' in errorClass
    ? [errorClass.errorName, ...namesOf(Object.getPrototypeOf(errorClass) as object)]
    : [];
}

/** A setting, a skill or a prompt is invalid. */
export class OpenCodeStdioSettingsError extends OpenCodeStdioError {
  static override readonly errorName = 'AI_OpenCodeStdioSettingsError';
}

/** No credentials were found for the model's provider. */
export class OpenCodeStdioAuthError extends OpenCodeStdioError {
  static override readonly errorName = 'AI_OpenCodeStdioAuthError';
}

/** The bridge or OpenCode failed to start, or took too long. */
export class OpenCodeStdioStartupError extends OpenCodeStdioError {
  static override readonly errorName = 'AI_OpenCodeStdioStartupError';
}

/** OpenCode does not know the model. */
export class OpenCodeStdioUnknownModelError extends OpenCodeStdioError {
  static override readonly errorName = 'AI_OpenCodeStdioUnknownModelError';
}

/** A model call failed, after any retries. */
export class OpenCodeStdioModelError extends OpenCodeStdioError {
  static override readonly errorName = 'AI_OpenCodeStdioModelError';
  /** The provider's HTTP status, if it answered. */
  readonly statusCode: number | undefined;
  readonly responseBody: string | undefined;

  constructor(options: ErrorOptions & { statusCode?: number; responseBody?: string }) {
    super(options);
    this.statusCode = options.statusCode;
    this.responseBody = options.responseBody;
  }
}

/** The model gave no structured output, or one that does not fit the schema. */
export class OpenCodeStdioOutputError extends OpenCodeStdioError {
  static override readonly errorName = 'AI_OpenCodeStdioOutputError';
  /** The JSON that did not fit. */
  readonly text: string | undefined;

  constructor(options: ErrorOptions & { responseBody?: string }) {
    super(options);
    this.text = options.responseBody;
  }
}

/** OpenCode or the daemon died or failed, or the disk is full. The next turn can work. */
export class OpenCodeStdioRuntimeError extends OpenCodeStdioError {
  static override readonly errorName = 'AI_OpenCodeStdioRuntimeError';
}

/** The sandbox stayed out of reach through every reconnect. */
export class OpenCodeStdioConnectionError extends OpenCodeStdioError {
  static override readonly errorName = 'AI_OpenCodeStdioConnectionError';
}

/** The lifecycle state does not match what the sandbox holds, or the turn it names is over. */
export class OpenCodeStdioStateError extends OpenCodeStdioError {
  static override readonly errorName: string = 'AI_OpenCodeStdioStateError';
}

/** A rewind or a redo would overwrite someone else's edits, or a last copy. Nothing was changed. */
export class OpenCodeStdioConflictError extends OpenCodeStdioStateError {
  static override readonly errorName = 'AI_OpenCodeStdioConflictError';
  /** Relative to the work directory. */
  readonly files: string[];

  constructor(options: ErrorOptions & { files?: string[] }) {
    super(options);
    this.files = options.files ?? [];
  }
}

/** A newer host has attached to the session. */
export class OpenCodeStdioSupersededError extends OpenCodeStdioError {
  static override readonly errorName = 'AI_OpenCodeStdioSupersededError';
}

/** A value is over the size or nesting limit. The session stays usable. */
export class OpenCodeStdioLimitError extends OpenCodeStdioError {
  static override readonly errorName = 'AI_OpenCodeStdioLimitError';
}

/** The `sessionStore` has failed, or what it holds is damaged. The session in the sandbox is unharmed. */
export class OpenCodeStdioStoreError extends OpenCodeStdioError {
  static override readonly errorName: string = 'AI_OpenCodeStdioStoreError';
}

const CLASS_BY_KIND = {
  aborted: OpenCodeStdioStateError,
  conflict: OpenCodeStdioConflictError,
  limit: OpenCodeStdioLimitError,
  model: OpenCodeStdioModelError,
  output: OpenCodeStdioOutputError,
  runtime: OpenCodeStdioRuntimeError,
  settings: OpenCodeStdioSettingsError,
  startup: OpenCodeStdioStartupError,
  state: OpenCodeStdioStateError,
  superseded: OpenCodeStdioSupersededError,
  'unknown-model': OpenCodeStdioUnknownModelError,
};

export function unsupported(message: string): HarnessCapabilityUnsupportedError {
  return new HarnessCapabilityUnsupportedError({ message, harnessId: HARNESS_ID });
}

export function fromFailure({ kind, ...details }: Failure, cause?: unknown): Error {
  return kind === 'unsupported'
    ? unsupported(details.message)
    : new CLASS_BY_KIND[kind]({ ...details, cause });
}
