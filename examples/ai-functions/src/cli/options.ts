import { parseArgs } from 'node:util';
import { KEY_ADVICE } from '../lib/keys.ts';
import { UsageError } from './exit-codes.ts';

export const HELP: string = `Usage: npm start -- [options] [prompt]

Runs the OpenCode coding agent in a sandbox. For a real model,
${KEY_ADVICE}.
Text on stdin is added to the prompt. With neither, it opens a chat on a terminal.
With no key and no prompt it runs the demo.

Options:
  -m, --model <id>      Such as anthropic/claude-sonnet-4-5 or openai/gpt-5
  -d, --dir <path>      The project to work on (default: a new scratch project)
  -r, --resume <id>     Continue a saved session; "last" is the most recent
  -y, --yes             Run shell commands without asking
      --max-cost <usd>  End a turn once it has cost this much
      --max-steps <n>   End a turn after this many model calls
      --forward-key     Let the provider's credentials into the sandbox, as Bedrock needs
      --stdin           Wait for stdin however long it is silent (default: 3 s)
      --list            List the saved sessions
      --delete <id>     Delete a saved session, its sandbox and its scratch project
      --json            Write one JSON event per line to stdout (use npm start -s)
      --demo            Fix a failing test with the scripted model, even with a key
      --no-install      Use this workspace's OpenCode, and install none in the sandbox
  -v, --version         Show the version
  -h, --help            Show this text

Exit codes:
  0  Done               3    A call was denied as there was no terminal to ask on
  1  The turn failed    4    The turn reached --max-cost or --max-steps
  2  Wrong usage        130  Ctrl-C (128 plus the number of any other signal)
`;

const OPTIONS = {
  model: { type: 'string', short: 'm' },
  dir: { type: 'string', short: 'd' },
  resume: { type: 'string', short: 'r' },
  yes: { type: 'boolean', short: 'y' },
  'max-cost': { type: 'string' },
  'max-steps': { type: 'string' },
  'forward-key': { type: 'boolean' },
  stdin: { type: 'boolean' },
  list: { type: 'boolean' },
  delete: { type: 'string' },
  version: { type: 'boolean', short: 'v' },
  json: { type: 'boolean' },
  demo: { type: 'boolean' },
  'no-install': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

type Config = { options: typeof OPTIONS; allowPositionals: true };
type Parsed = ReturnType<typeof parseArgs<Config>>;

export type Options = Parsed['values'] & {
  prompt: string | undefined;
  caps: { maxCostUsd?: number; maxSteps?: number };
};

export function parseOptions(): Options {
  const { values, positionals } = parse();
  const caps = {
    maxCostUsd: toNumber(
      values['max-cost'],
      /^\$?(\d*\.?\d+)$/,
      '--max-cost takes dollars above 0, such as 0.50',
    ),
    maxSteps: toNumber(
      values['max-steps'],
      /^(\d{1,9})$/,
      '--max-steps takes a whole number above 0',
    ),
  };
  const options = {
    ...values,
    caps,
    prompt: positionals.length > 0 ? positionals.join(' ') : undefined,
  };
  for (const [name, value] of Object.entries(options)) {
    if (typeof value === 'string' && value.trim() === '') {
      throw new UsageError(`The ${name} is empty. Give it a value or leave it out.`);
    }
  }
  if (options.resume && options.dir) {
    throw new UsageError('A resumed session keeps its directory. Leave out --dir or --resume.');
  }
  if (
    (options.list || options.delete) &&
    (asksForRealModel(options) || options.demo || (options.list && options.delete))
  ) {
    throw new UsageError('--list and --delete each stand alone. Leave out the rest.');
  }
  if (options.demo && asksForRealModel(options)) {
    throw new UsageError('The demo takes no prompt, --model, --dir or --resume. Leave out --demo.');
  }
  return options;
}

function toNumber(text: string | undefined, pattern: RegExp, rule: string): number | undefined {
  if (text === undefined) return undefined;
  const value = Number(pattern.exec(text)?.[1]);
  if (value > 0) return value;
  throw new UsageError(`${rule}, and not "${text}".`);
}

export function asksForRealModel({ prompt, model, dir, resume }: Options): boolean {
  return Boolean(prompt ?? model ?? dir ?? resume);
}

/** Accepts any command line, so that a mistake in it is reported in the format asked for. */
export function wantsJson(): boolean {
  return parseArgs({ options: OPTIONS, strict: false }).values.json === true;
}

function parse(): Parsed {
  try {
    return parseArgs<Config>({ options: OPTIONS, allowPositionals: true });
  } catch (cause) {
    throw new UsageError(`${(cause as Error).message}\nSee npm start -- --help.`, { cause });
  }
}
