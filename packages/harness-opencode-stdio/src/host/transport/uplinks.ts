import { formatBatchName } from '../../wire/batch-name.ts';
import type { Sink } from '../../wire/frame-writer.ts';
import type { Sandbox } from './sandbox.ts';

export interface Uplink extends Sink {
  kind: 'stdin' | 'files';
  /** How many heartbeats may show no progress before a write counts as lost. */
  timeoutTicks: number;
}

export function stdinUplink(stdin: WritableStream<Uint8Array>): Uplink {
  const writer = stdin.getWriter();
  return {
    kind: 'stdin',
    timeoutTicks: 6,
    batchLength: 256 * 1024,
    write: text => writer.write(Buffer.from(text)),
  };
}

/** For sandboxes without stdin: the same lines, as numbered files that the daemon reads in order. */
export function fileUplink(sandbox: Sandbox, dir: string): Uplink {
  let index = 0;
  return {
    kind: 'files',
    timeoutTicks: 45,
    batchLength: 4 * 1024 * 1024,
    // Hosted sandboxes limit their calls, to as few as 1,000 a minute for a whole account.
    paceMs: 250,
    async write(content) {
      // Lines are ASCII, so their length is their size.
      const name = formatBatchName({ index: ++index, bytes: content.length });
      await sandbox.writeTextFile({ path: `${dir}/${name}`, content });
    },
  };
}
