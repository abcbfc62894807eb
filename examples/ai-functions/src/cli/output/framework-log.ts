const PREFIX = '[harness:opencode-stdio:error';

/**
 * HarnessAgent writes each failed turn to stderr itself, with a stack and the provider's unfiltered
 * text, and has no setting against it. The reporter shows the same error, so those lines are dropped.
 */
export function muteFrameworkLog(): void {
  const write = process.stderr.write.bind(process.stderr);
  process.stderr.write = (...args: unknown[]): boolean =>
    String(args[0]).startsWith(PREFIX) || write(...(args as Parameters<typeof write>));
}
