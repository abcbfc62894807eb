import { totalmem } from 'node:os';

/** A session takes about 415 MB, so it is killed in a sandbox of 512 MB that runs anything else. */
const MIN_MEGABYTES = 600;

/** The memory of the machine, or the limit of this process's container if that is lower. */
export function sandboxMegabytes(): number {
  // Depending on Node's version, no limit is 0, `undefined` or a huge number.
  return Math.round(Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20);
}

/** Says why the sandbox is too small for OpenCode, if it is. The kernel would kill it with no reason given. */
export function findMemoryShortage(): string | undefined {
  const megabytes = sandboxMegabytes();
  if (megabytes >= MIN_MEGABYTES) return undefined;
  return (
    `The sandbox has ${megabytes} MB of memory, and OpenCode cannot run in less than ${MIN_MEGABYTES} MB. ` +
    "Use a template, image or container with at least 1 GB, and more for the agent's commands."
  );
}
