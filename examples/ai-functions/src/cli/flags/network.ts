import { createLocalSandbox, type LocalSandboxSettings } from '@ai-sdk/sandbox-local';
import { UsageError } from '../exit-codes.ts';

export type Network = NonNullable<LocalSandboxSettings['network']>;

const MODES = new Map<string, Network>([
  ['public', 'public'],
  ['none', false],
  ['host', true],
]);

/** Each --network holds a mode, or hosts with commas between them. `public` can be one of the hosts. */
export function parseNetwork(flags: string[] | undefined): Network | undefined {
  if (flags === undefined) return undefined;
  const entries = [...new Set(flags.flatMap(flag => flag.split(',')).map(entry => entry.trim()))];
  const mode = entries.length === 1 ? MODES.get(entries.join()) : undefined;
  if (mode !== undefined) return mode;

  const allow = entries.map(entry => (entry === 'public' ? '*' : entry));
  // A bare word is far more often a mistyped mode than the name of a host.
  const word = allow.find(entry => !/[.:*]/.test(entry));
  if (word !== undefined) {
    throw new UsageError(
      MODES.has(word)
        ? `--network ${word} cannot be combined with anything else.`
        : `--network takes public, none, host, or hosts such as example.com,localhost:5432, and not "${word}".`,
    );
  }
  try {
    createLocalSandbox({ network: { allow } });
  } catch (cause) {
    const problem = (cause as Error).message.replace('set `network: true`', 'use --network host');
    throw new UsageError(`--network: ${problem}`, { cause });
  }
  return { allow };
}

export function describeNetwork(network: Network): string {
  if (network === true) return "this machine's own, local services included";
  if (network === false) return 'none';
  const allow = network === 'public' ? ['*'] : network.allow;
  return `${allow.map(entry => (entry === '*' ? 'public addresses' : entry)).join(', ')} only`;
}
