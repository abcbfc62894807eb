import type { HarnessV1RequestTransformation } from '@ai-sdk/harness';

/** A command that a hosted service has started. */
export type ServiceProcess = {
  /** Settles when the command has ended, or when the service has lost it. */
  wait: () => PromiseLike<{ exitCode: number }>;
  kill: () => unknown;
  /** The command's stdin, if the service has one. The bytes are always lines of ASCII. */
  write?: (bytes: Uint8Array) => unknown;
};

/** A hosted sandbox, as its service's SDK reaches it. */
export type SandboxService = {
  /** Starts a shell command with no time limit, and resolves while it still runs. */
  exec: (options: {
    command: string;
    /** An absolute path. The command also changes to it by itself. */
    workingDirectory: string | undefined;
    env: Record<string, string>;
    onStdout: (chunk: string | Uint8Array) => void;
    onStderr: (chunk: string | Uint8Array) => void;
  }) => PromiseLike<ServiceProcess>;
  /** `path` is absolute. */
  writeFile: (options: { path: string; content: Uint8Array }) => PromiseLike<unknown>;
  /**
   * Has the service set headers on the sandbox's outgoing requests, from outside the sandbox, and
   * keep the rules that it has. A harness then puts only placeholders for its keys inside.
   */
  addRequestTransformations?: (
    transformations: readonly HarnessV1RequestTransformation[],
  ) => PromiseLike<void>;
  /**
   * Set it if the service takes no variables for a command. They then travel over its stdin, and
   * `exec` gets an empty `env`. On a command line, they would be in the process list and in logs.
   */
  sendsEnvOnStdin?: boolean;
};
