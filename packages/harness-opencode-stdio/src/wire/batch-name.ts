/**
 * The file name of one batch of the file uplink. It holds the batch's size, so the reader can tell
 * a finished file from one that is still being written without reading it.
 */
export function formatBatchName(batch: { index: number; bytes: number }): string {
  return `${batch.index}-${batch.bytes}.jsonl`;
}

export function parseBatchName(name: string): { index: number; bytes: number } | undefined {
  const match = /^(\d+)-(\d+)\.jsonl$/.exec(name);
  return match ? { index: Number(match[1]), bytes: Number(match[2]) } : undefined;
}
