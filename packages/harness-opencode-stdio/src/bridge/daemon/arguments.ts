import { parseArgs } from 'node:util';

export interface BridgeArguments {
  /** An observer does not know it. */
  workDir: string | undefined;
  stateDir: string;
  /** End a running daemon first, because it speaks an older protocol. */
  replace: boolean;
  /** An observer's lines for the daemon. */
  observe: string | undefined;
}

export function readArguments(): BridgeArguments {
  const { values } = parseArgs({
    options: {
      workdir: { type: 'string' },
      'bridge-state-dir': { type: 'string' },
      observe: { type: 'string' },
      replace: { type: 'boolean', default: false },
    },
  });
  const { workdir: workDir, 'bridge-state-dir': stateDir, replace, observe } = values;
  if (stateDir === undefined) {
    throw new Error(
      'Usage: bridge --bridge-state-dir <dir> [--workdir <dir>] [--replace] [--observe <lines>]',
    );
  }
  return { workDir, stateDir, replace, observe };
}
