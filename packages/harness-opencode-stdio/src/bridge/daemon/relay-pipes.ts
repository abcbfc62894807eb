import { Duplex, type Readable, type Writable } from 'node:stream';
import type { ChangedVariables } from '../opencode/plugin-rpc.ts';

const END_OF_GREETING = '\0\0';

/** The daemon's ends of one relay's pipes. */
export interface RelayPipes {
  /** Stays open as long as the connection, so that the relay learns of its end without reading `down`. */
  accepted: Writable;
  /**
   * Brings an observer's request and the relay's environment, each entry followed by a NUL, and then one
   * more NUL. Only the relay's first process holds it, so it closes even where `kill` spares the others.
   */
  greeting: Readable;
  /** The host's lines. */
  up: Readable;
  /** The lines for the host. */
  down: Writable;
}

export type OnRelay = (stream: Duplex, changedVariables: ChangedVariables) => void;

/** Makes one stream of a relay's pipes, and passes it on once the relay has greeted. */
export function joinPipes({ accepted, greeting, up, down }: RelayPipes, onRelay: OnRelay): void {
  const pipes = [accepted, greeting, up, down];
  const stream = new Duplex({
    decodeStrings: false,
    // The daemon takes every line at once, so nothing needs to be paused.
    read: () => undefined,
    write: (text: string, _encoding, done) => void down.write(text, done),
    destroy(error, done) {
      for (const pipe of pipes) pipe.destroy();
      done(error);
    },
  });
  // A relay's death is routine: its host spawns another.
  const close = (): void => void stream.destroy();
  for (const pipe of pipes) pipe.on('error', close);

  let text = '';
  greeting.setEncoding('utf8').on('end', close);
  greeting.on('data', (chunk: string) => {
    if (!(text += chunk).endsWith(END_OF_GREETING)) return;
    const [request = '', ...variables] = text.slice(0, -END_OF_GREETING.length).split('\0');
    onRelay(stream, changesIn(variables));
    if (request !== '') stream.push(request);
    up.on('data', lines => stream.push(lines));
    // A sandbox without stdin gives its end at once, and its host writes files instead.
    up.once('data', () => up.on('end', close));
  });
}

function changesIn(variables: string[]): ChangedVariables {
  const current = new Map(
    variables.map(entry => [entry.split('=', 1).join(), entry.slice(entry.indexOf('=') + 1)]),
  );
  const names = [...Object.keys(process.env), ...current.keys()];
  const changed = names.filter(name => current.get(name) !== process.env[name]);
  return Object.fromEntries(changed.map(name => [name, current.get(name) ?? null]));
}
