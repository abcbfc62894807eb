// Injects random faults into real turns, and compares each turn with an undisturbed one.
import { randomInt } from 'node:crypto';
import { markdownTable } from 'markdown-table';
import { z } from 'zod';
import { count, readFlags, someOf } from '../flags.ts';
import { UPLINKS } from '../sandbox.ts';
import { FAULTS } from './faults.ts';
import { disturbSession, type SessionResult } from './session.ts';

const { seed, faults, uplinks, transport, kinds } = readFlags(
  z.object({
    seed: z.string().default(String(randomInt(1e9))),
    faults: count.default(500),
    uplinks: someOf(UPLINKS),
    transport: z.enum(['sandbox', 'host']).default('sandbox'),
    kinds: someOf(FAULTS),
  }),
);

console.log(`Injecting ${faults} faults with seed ${seed}.\n`);
const share = Math.ceil(faults / uplinks.length);
const results = await Promise.all(
  uplinks.map(uplink =>
    disturbSession({
      uplink,
      seed,
      faults: share,
      modelTransport: transport,
      kinds,
    }),
  ),
);

const problems = results.flatMap(({ uplink, problems }) => problems.map(p => `[${uplink}] ${p}\n`));
for (const problem of problems) console.error(problem);
const header = ['Uplink', 'Disturbed turns', ...FAULTS, 'All faults', 'Watchers', 'Problems'];
console.log(markdownTable([header, ...results.map(toRow)]));

const verdict =
  problems.length === 0 ? 'Nothing lost, nothing repeated, no hang, no process left' : 'FAILED';
console.log(`\n${verdict}: seed ${seed}, ${Math.round(process.uptime())} s.`);
if (problems.length > 0) process.exitCode = 1;

function toRow({ uplink, turns, watchers, problems }: SessionResult): string[] {
  const landed = turns.flatMap(turn => turn.faults);
  const lists = [
    turns.filter(turn => turn.faults.length > 0),
    ...FAULTS.map(kind => landed.filter(({ fault }) => fault === kind)),
    landed,
  ];
  return [uplink, ...lists.map(({ length }) => length), watchers, problems.length].map(String);
}
