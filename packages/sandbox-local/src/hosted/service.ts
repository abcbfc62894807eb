/** A command that a hosted service has started. */
export type ServiceProcess = {
  /** Settles when the command has ended, or when the service has lost it. */
  wait: () => PromiseLike<{ exitCode: number }>;
  kill: () => unknown;
  /** The command's stdin, if the service has one. The bytes are always lines of ASCII. */
  write?: (bytes: Uint8Array) => unknown;
};

/** The two things that every hosted sandbox can do. */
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
};
