import { messageOf, type Failure } from '../protocol/failure.ts';
import { WireLimitError } from '../wire/limits.ts';
import { hasCode } from './os/system-error.ts';

/** An error whose kind and details are meant for the host. */
export class BridgeError extends Error {
  readonly failure: Failure;

  constructor(kind: Failure['kind'], message: string, details?: Omit<Failure, 'kind' | 'message'>) {
    super(message);
    this.failure = { kind, message, ...details };
  }
}

export const ABORTED: Failure = { kind: 'aborted', message: 'The turn was aborted.' };

export function toFailure(error: unknown): Failure {
  if (error instanceof BridgeError) return error.failure;
  const message = messageOf(error);
  if (error instanceof WireLimitError) return { kind: 'limit', message };
  if (hasCode(error, 'ENOSPC', 'EDQUOT', 'EFBIG')) {
    return {
      kind: 'runtime',
      message: `The sandbox's disk is full (${message}). Free some space and prompt again.`,
    };
  }
  return { kind: 'runtime', message };
}

/** OpenCode would go on in the old directory, while the host and the gate believed in the new. */
export function movedError(original: string, requested: string): BridgeError {
  return new BridgeError(
    'state',
    `This session works in ${original} and cannot move to ${requested}. Use its original ` +
      '`sandboxConfig.workDir`, or a new session id.',
  );
}

export function stoppingError(): BridgeError {
  return new BridgeError('runtime', 'The session is stopping.');
}

export function historyMissingError(stateDir: string): BridgeError {
  return new BridgeError(
    'state',
    `The history of this session is not in ${stateDir}. The sandbox was replaced, the ` +
      'session was destroyed, or the state belongs to another session id. Resume with the ' +
      'original sandbox and id, or start a new session.',
  );
}
