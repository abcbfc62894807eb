import { parseArgs } from 'node:util';
import { UsageError } from '../exit-codes.ts';
import { parseNetwork, type Network } from './network.ts';
import { parseRules, type CommandRule } from './rules.ts';

const OPTIONS = {
  model: { type: 'string', short: 'm' },
  dir: { type: 'string', short: 'd' },
  resume: { type: 'string', short: 'r' },
  background: { type: 'boolean', short: 'b' },
  yes: { type: 'boolean', short: 'y' },
  allow: { type: 'string', multiple: true },
  ask: { type: 'string', multiple: true },
  deny: { type: 'string', multiple: true },
  network: { type: 'string', multiple: true },
  'allow-unconfined': { type: 'boolean' },
  'max-cost': { type: 'string' },
  'max-steps': { type: 'string' },
  'forward-key': { type: 'boolean' },
  stdin: { type: 'boolean' },
  list: { type: 'boolean' },
  stop: { type: 'string' },
  delete: { type: 'string' },
  version: { type: 'boolean', short: 'v' },
  json: { type: 'boolean' },
  demo: { type: 'boolean' },
  'no-install': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

type Config = { args: string[]; options: typeof OPTIONS; allowPositionals: true };
type Parsed = ReturnType<typeof parseArgs<Config>>;

export type Options = Omit<Parsed['values'], 'network'> & {
  prompt: string | undefined;
  caps: { maxCostUsd?: number; maxSteps?: number };
  rules: CommandRule[];
  network: Network | undefined;
};

export function parseOptions(args: string[]): Options {
  const { values, positionals } = parse(args);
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
    rules: parseRules(values),
    network: parseNetwork(values.network),
    prompt: positionals.length > 0 ? positionals.join(' ') : undefined,
  };
  for (const [name, value] of Object.entries(options)) {
    if (typeof value === 'string' && value.trim() === '') {
      throw new UsageError(`The ${name} is empty. Give it a value or leave it out.`);
    }
  }
  assertCompatible(options);
  return options;
}

function assertCompatible(options: Options): void {
  if (options.resume && options.dir) {
    throw new UsageError('A resumed session keeps its directory. Leave out --dir or --resume.');
  }
  const chores = [options.list, options.stop, options.delete].filter(Boolean).length;
  const startsWork =
    asksForRealModel(options) ||
    options.demo ||
    options.background ||
    options.network !== undefined;
  if (chores > (startsWork ? 0 : 1)) {
    throw new UsageError('--list, --stop and --delete each stand alone. Leave out the rest.');
  }
  if (options.demo && asksForRealModel(options)) {
    throw new UsageError(
      'The demo takes no prompt, --model, --dir, --resume, --allow, --ask or --deny. Leave out --demo.',
    );
  }
}

function toNumber(text: string | undefined, pattern: RegExp, rule: string): number | undefined {
  if (text === undefined) return undefined;
  const value = Number(pattern.exec(text)?.[1]);
  if (value > 0) return value;
  throw new UsageError(`${rule}, and not "${text}".`);
}

export function asksForRealModel({ prompt, model, dir, resume, rules }: Options): boolean {
  return Boolean(prompt ?? model ?? dir ?? resume) || rules.length > 0;
}

/** Accepts any command line, so that a mistake in it is reported in the format asked for. */
export function wantsJson(args: string[]): boolean {
  return parseArgs({ args, options: OPTIONS, strict: false }).values.json === true;
}

function parse(args: string[]): Parsed {
  try {
    return parseArgs<Config>({ args, options: OPTIONS, allowPositionals: true });
  } catch (cause) {
    throw new UsageError(`${(cause as Error).message}\nSee npm start -- --help.`, { cause });
  }
}
