// A hosted service may decode output as text, add a banner to it, or echo stdin into it. So a command's
// bytes cross the service as numbered lines of base64, which only a shell, `dd` and `base64` produce.
import { randomBytes } from 'node:crypto';
import { shellQuote } from '@ai-sdk/harness/utils';

const NOISE_CHARACTERS = 2000;

/** The words that begin the lines of one command, in each direction. */
export type Labels = { input: string; output: string };

export function createLabels(): Labels {
  const nonce = randomBytes(6).toString('hex');
  return { input: `in:${nonce}`, output: `out:${nonce}` };
}

// It gives its pid, so that it can be ended, and the line that the launch script waits for.
const FEED = `echo $$; echo
[ "$1" = yes ] || exit 0
while read -r _ kind data; do
  case $kind in
    data) printf %s "$data" | base64 -d ;;
    file) cat "$data"; rm -f "$data" ;;
    end) break ;;
  esac
done`;

/** The command that runs `script` behind the tunnel. It reads the same in any login shell. */
export function wrapScript(script: string, labels: Labels, hasInput: boolean): string {
  const wrapper = `for tool in base64 dd; do command -v $tool >/dev/null || { echo "$tool is not installed" >&2; exit 1; }; done
encode() {
  n=0
  while data=$(dd bs=49152 count=1 2>/dev/null | base64) && [ -n "$data" ]; do
    echo ${labels.output} $((n += 1)) \${#data} $data
  done
}
run() { read -r feeder; /bin/sh -c "$1"; [ "$2" = no ] || kill $feeder 2>/dev/null; }
{ /bin/sh -c "$3" sh "$2" 2>/dev/null 5>&- | run "$@" 2>&1 >&5 5>&- | encode >&2 5>&-; } 5>&1 | encode`;
  return [
    '/bin/sh -c',
    ...[wrapper, 'sh', script, hasInput ? 'yes' : 'no', FEED].map(shellQuote),
  ].join(' ');
}

/** Turns what the service delivers of one output back into the command's bytes. */
export class TunnelReader {
  /** The end of whatever else arrived, which may say why the command did not start. */
  noise = '';

  readonly #labels: Labels;
  readonly #onBytes: (bytes: Buffer) => void;
  readonly #onDamage: () => void;
  #line = '';
  #count = 0;

  constructor(
    labels: Labels,
    listeners: { onBytes: (bytes: Buffer) => void; onDamage: () => void },
  ) {
    this.#labels = labels;
    this.#onBytes = listeners.onBytes;
    this.#onDamage = listeners.onDamage;
  }

  push(chunk: string | Uint8Array): void {
    const [first = '', ...rest] = (
      typeof chunk === 'string' ? chunk : Buffer.from(chunk).toString()
    ).split('\n');
    this.#line += first;
    for (const next of rest) this.#line = this.#read(this.#line) + next;
  }

  /** Gives the start of a line that an echo has interrupted. */
  #read(line: string): string {
    const echo = line.indexOf(this.#labels.input);
    if (echo !== -1) return line.slice(0, echo);

    const start = line.indexOf(this.#labels.output);
    if (start === -1) {
      this.noise = `${this.noise}${line}\n`.slice(-NOISE_CHARACTERS);
      return '';
    }
    const [, count, length, data = ''] = /^\S+ (\d+) (\d+) (.*)/.exec(line.slice(start)) ?? [];
    if (Number(count) === ++this.#count && Number(length) === data.length)
      this.#onBytes(Buffer.from(data, 'base64'));
    else this.#onDamage();
    return '';
  }
}
