// A hosted service may decode output as text, add a banner to it, or echo stdin into it. So a command's
// bytes cross the service as labelled lines of base64, made and read by a shell and its usual tools.
// The wrapper's variables begin with `tunnel_`, so that they overwrite none of the command's.
import { randomBytes } from 'node:crypto';
import { shellQuote } from '@ai-sdk/harness/utils';

const NOISE_CHARACTERS = 2000;

/**
 * `base64` prints words of 76 characters. This many keep a line under 1,024 bytes, which any shell
 * writes in one call. Daytona appends both outputs to one log, where longer lines get mixed up.
 */
const WORDS_PER_LINE = 12;

/** The base64 of this many bytes fits in a terminal's line, which takes 4,095 characters. */
const INPUT_LINE_BYTES = 3000;
/** Keeps one call to the service under a megabyte. */
const INPUT_BLOCK_BYTES = 200 * INPUT_LINE_BYTES;

/** The words that begin the lines of one command, in each direction. */
export type Labels = { input: string; output: string };

export function createLabels(): Labels {
  const nonce = randomBytes(6).toString('hex');
  return { input: `in:${nonce}`, output: `out:${nonce}` };
}

// Decodes the lines of `encodeInput`. `read` takes one byte at a time, so `dd` reads larger blocks.
const DECODE_INPUT = `while read -r _ tunnel_kind tunnel_data; do
  case $tunnel_kind in
    line) printf %s "$tunnel_data" | base64 -d ;;
    block) dd bs="$tunnel_data" count=1 iflag=fullblock 2>/dev/null | cut -d' ' -f2 | base64 -d ;;
    end) break ;;
  esac
done`;

// Prints its pid, so that it can be ended with the command, and then the empty line that the launch
// script waits for. The host cannot send that line where the service has no stdin.
const FEED_COMMAND = `echo $$; echo
[ "$1" = yes ] || exit 0
${DECODE_INPUT}`;

/** The texts to write to the service's stdin, in order, for the command to receive `bytes`. */
export function* encodeInput({ input }: Labels, bytes: Buffer): Generator<string> {
  if (bytes.length <= INPUT_LINE_BYTES) {
    yield `${input} line ${bytes.toString('base64')}\n`;
    return;
  }
  for (let block = 0; block < bytes.length; block += INPUT_BLOCK_BYTES) {
    const end = Math.min(block + INPUT_BLOCK_BYTES, bytes.length);
    let lines = '';
    for (let at = block; at < end; at += INPUT_LINE_BYTES)
      lines += `${input} ${bytes.toString('base64', at, at + INPUT_LINE_BYTES)}\n`;
    yield `${input} block ${lines.length}\n${lines}`;
  }
}

export function endOfInput({ input }: Labels): string {
  return `${input} end\n`;
}

/**
 * The command that runs `script` behind the tunnel. It reads the same in any login shell. With
 * `asksForVariables`, it first reads `export` statements from stdin, up to an `endOfInput`.
 */
export function wrapScript(
  script: string,
  {
    labels,
    hasInput,
    asksForVariables,
  }: { labels: Labels; hasInput: boolean; asksForVariables: boolean },
): string {
  const wrapper = `for tunnel_tool in base64 cut dd; do
  command -v $tunnel_tool >/dev/null || { echo "$tunnel_tool is not installed" >&2; exit 1; }
done
${asksForVariables ? `echo ${labels.output} 'variables?'; tunnel_exports=$(${DECODE_INPUT})` : 'tunnel_exports='}
encode() {
  tunnel_count=0
  while tunnel_data=$(dd bs=49152 count=1 2>/dev/null | base64) && [ -n "$tunnel_data" ]; do
    printf '${labels.output}${' %s'.repeat(WORDS_PER_LINE)}\\n' $tunnel_data "#$((tunnel_count += 1)):\${#tunnel_data}"
  done
}
run() {
  read -r tunnel_feeder
  (eval "$tunnel_exports"; exec /bin/sh -c "$1")
  [ "$2" = no ] || kill $tunnel_feeder 2>/dev/null
}
{ /bin/sh -c "$3" sh "$2" 2>/dev/null 5>&- | run "$@" 2>&1 >&5 5>&- | encode >&2 5>&-; } 5>&1 | encode`;
  return [
    '/bin/sh -c',
    ...[wrapper, 'sh', script, hasInput ? 'yes' : 'no', FEED_COMMAND].map(shellQuote),
  ].join(' ');
}

type TunnelListeners = {
  onBytes: (bytes: Buffer) => void;
  /** The wrapper is ready to read its variables from stdin. */
  onVariablesRequest: () => void;
  /** A line was lost or changed. */
  onDamage: () => void;
};

/**
 * Turns what the service delivers of one output back into the command's bytes. Each chunk of those
 * arrives as words of base64, and ends with the word `#<its number>:<the length of its base64>`.
 */
export class TunnelReader {
  /** The end of whatever else arrived, which may say why the command did not start. */
  noise = '';

  readonly #labels: Labels;
  readonly #listeners: TunnelListeners;
  #partialLine = '';
  #words: string[] = [];
  #chunks = 0;

  constructor(labels: Labels, listeners: TunnelListeners) {
    this.#labels = labels;
    this.#listeners = listeners;
  }

  push(chunk: string | Uint8Array): void {
    const [first = '', ...rest] = (
      typeof chunk === 'string' ? chunk : Buffer.from(chunk).toString()
    ).split('\n');
    this.#partialLine += first;
    for (const next of rest) this.#partialLine = this.#readLine(this.#partialLine) + next;
  }

  /** An echo of stdin can land in the middle of a line. This gives the part before it, to be continued. */
  #readLine(line: string): string {
    const echo = line.indexOf(this.#labels.input);
    if (echo !== -1) return line.slice(0, echo);

    const start = line.indexOf(this.#labels.output);
    if (start === -1) this.noise = `${this.noise}${line}\n`.slice(-NOISE_CHARACTERS);
    else for (const word of line.slice(start).trim().split(' ').slice(1)) this.#readWord(word);
    return '';
  }

  #readWord(word: string): void {
    if (word === 'variables?') return this.#listeners.onVariablesRequest();
    if (!word.startsWith('#')) return void this.#words.push(word);
    const base64 = this.#words.splice(0).join('\n');
    if (word === `#${++this.#chunks}:${base64.length}`)
      this.#listeners.onBytes(Buffer.from(base64, 'base64'));
    else this.#listeners.onDamage();
  }
}
