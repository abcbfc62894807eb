const NEWLINE = 0x0a;

/**
 * Splits bytes into lines in linear time, for the streams inside the sandbox. Their lines can be as
 * long as a frame, and `ndjson` takes quadratic time on those.
 */
export function createLineSplitter(onLine: (line: Buffer) => void): (chunk: Buffer) => void {
  let held: Buffer[] = [];
  return chunk => {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
      const line = Buffer.concat([...held, chunk.subarray(start, end)]);
      held = [];
      onLine(line);
    }
    if (start < chunk.length) held.push(chunk.subarray(start));
  };
}
