// Measures the adapter beside stock `opencode serve`, and prints Markdown tables.
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { z } from 'zod';
import { count, readFlags, someOf } from '../flags.ts';
import { createTempRoot } from '../sandbox.ts';
import { measureBrokered } from './brokered.ts';
import { measureCalls } from './calls.ts';
import { measureStatus, measureWatchers } from './connections.ts';
import { measureFirstRun } from './first-run.ts';
import { LOAD_NAMES, measureGrowth } from './growth.ts';
import { startInstantModel } from './instant-model.ts';
import { printRace } from './race-report.ts';
import { race, SETUP_NAMES } from './race.ts';
import { measureSizes } from './sizes.ts';
import { measureLargeRepository, measureTracking } from './tracking.ts';
import { measureWire } from './wire.ts';

const { sections, setups, loads, rounds } = readFlags(
  z.object({
    sections: someOf([
      'race',
      'brokered',
      'status',
      'watchers',
      'calls',
      'wire',
      'growth',
      'sizes',
      'tracking',
      'large-repository',
      'clone',
    ]),
    setups: someOf(SETUP_NAMES),
    loads: someOf(LOAD_NAMES),
    rounds: count.default(4),
  }),
);

if (process.platform !== 'linux') throw new Error('The benchmark reads /proc, so it needs Linux.');

console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 1e9)} GB, ` +
    `Node.js ${process.versions.node}, load ${loadavg()[0]} at the start, ${rounds} rounds.\n`,
);

const model = await startInstantModel();
try {
  const lab = { root: createTempRoot(), model };
  if (sections.includes('race')) printRace(await race(lab, setups, rounds));
  if (sections.includes('brokered')) await measureBrokered(lab, rounds);
  if (sections.includes('status')) await measureStatus(lab);
  if (sections.includes('watchers')) await measureWatchers(lab, rounds);
  if (sections.includes('calls')) await measureCalls(lab);
  if (sections.includes('wire')) await measureWire(rounds);
  if (sections.includes('growth')) await measureGrowth(lab, loads);
  if (sections.includes('sizes')) await measureSizes(lab);
  if (sections.includes('tracking')) await measureTracking(lab, rounds);
  if (sections.includes('large-repository')) await measureLargeRepository(lab, rounds);
  if (sections.includes('clone')) await measureFirstRun(lab);
} finally {
  await model.stop();
}
console.log(`The run took ${Math.round(process.uptime())} s.`);
