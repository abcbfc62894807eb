// The daemon outlives the relay that started it, and keeps that relay's environment. A sandbox's
// variables may have changed since, as when a token was renewed. So each relay sends its own
// environment as its first line, and the commands of the host that it serves get that one.
import type { Writable } from 'node:stream';

/** No line of the wire begins with this byte. */
const MARK = 0;
const NEWLINE = 0x0a;

export type Environment = Record<string, string | undefined>;

export function sendEnvironment(daemon: Writable): void {
  daemon.write(`${String.fromCharCode(MARK)}${JSON.stringify(process.env)}\n`);
}

/** A listener for a relay's data, which takes the environment off its start and passes on the rest. */
export function splitOffEnvironment(listeners: {
  onEnvironment: (environment: Environment) => void;
  onData: (chunk: Buffer) => void;
}): (chunk: Buffer) => void {
  let line: Buffer[] | undefined = [];
  return chunk => {
    if (line?.length === 0 && chunk[0] !== MARK) line = undefined;
    if (line === undefined) return listeners.onData(chunk);
    const end = chunk.indexOf(NEWLINE);
    line.push(end === -1 ? chunk : chunk.subarray(0, end));
    if (end === -1) return;
    listeners.onEnvironment(JSON.parse(Buffer.concat(line).toString('utf8', 1)) as Environment);
    line = undefined;
    if (end + 1 < chunk.length) listeners.onData(chunk.subarray(end + 1));
  };
}

/** The variables of `current` that differ from this process's. `null` stands for one that is gone. */
export function changesIn(current: Environment): Record<string, string | null> {
  const changed = Object.keys({ ...process.env, ...current }).filter(
    name => current[name] !== process.env[name],
  );
  return Object.fromEntries(changed.map(name => [name, current[name] ?? null]));
}
