import { parseArgs } from 'node:util';

export interface BridgeArguments {
  workDir: string;
  stateDir: string;
  /** End a running daemon first, because it speaks an older protocol. */
  replace: boolean;
}

export function readArguments(): BridgeArguments {
  const { values } = parseArgs({
    options: {
      workdir: { type: 'string' },
      'bridge-state-dir': { type: 'string' },
      replace: { type: 'boolean', default: false },
    },
  });
  const { workdir: workDir, 'bridge-state-dir': stateDir, replace } = values;
  if (workDir === undefined || stateDir === undefined) {
    throw new Error('Usage: bridge --workdir <dir> --bridge-state-dir <dir> [--replace]');
  }
  return { workDir, stateDir, replace };
}
