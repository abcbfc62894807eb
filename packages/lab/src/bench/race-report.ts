import { group, median, sum } from 'd3-array';
import type { Contestant, Lap } from './race.ts';
import { format, judge, printTable, ratioOf, summarize } from './report.ts';

type Measure = keyof Lap['samples'];

const MEASURES: Record<Measure, { label: string; limit?: number; baseline?: Measure }> = {
  cold: { label: 'Start to first text delta, ms', limit: 0.6 },
  prepared: {
    label: 'Prompt to first text delta in a prepared session, ms',
    limit: 0.06,
    baseline: 'cold',
  },
  coldCpu: { label: 'CPU up to the end of that turn, ms' },
  warm: { label: 'Warm one-word turn, ms', limit: 1.05 },
  rss: { label: 'Memory as RSS, MB', limit: 0.8 },
  pss: { label: 'Memory as PSS, MB', limit: 0.8 },
  deltas: { label: 'Reply of 10,000 deltas, ms', limit: 1.05 },
  reattach: { label: 'Re-attach, ms', limit: 0.05, baseline: 'cold' },
  hostTool: { label: 'Host tool round trip, ms' },
};

const HOST_TRANSPORT_LIMIT = 1.15;
const THROUGH_HOST: Contestant[] = ['host-stdin', 'model-stdin'];

export function printRace(laps: Lap[]): void {
  const lapsOf = group(laps, lap => lap.contestant);
  const samples = (contestant: Contestant, measure: Measure): number[] =>
    lapsOf.get(contestant)?.flatMap(lap => lap.samples[measure] ?? []) ?? [];
  const contestants = [...lapsOf.keys()];
  // The host transport has a target of its own.
  const judged = contestants.filter(name => name !== 'stock' && !THROUGH_HOST.includes(name));
  const measures = Object.keys(MEASURES) as Measure[];

  printTable('Ratios to stock', [
    ['Measure', 'At most', ...judged],
    ...measures.flatMap(measure => {
      const { label, limit, baseline = measure } = MEASURES[measure];
      if (limit === undefined) return [];
      const ratios = judged.map(name =>
        ratioOf(samples(name, measure), samples('stock', baseline)),
      );
      return [[label.replace(/, \w+$/, ''), `${limit}x`, ...ratios.map(r => judge(r, limit))]];
    }),
  ]);

  printTable('Medians and quartiles', [
    ['Measure', ...contestants],
    ...measures.map(measure => [
      MEASURES[measure].label,
      ...contestants.map(name => samples(name, measure)).map(s => (s.length ? summarize(s) : '–')),
    ]),
  ]);

  printTable('Memory by process', [
    ['Contestant', 'Process', 'RSS, MB', 'PSS, MB'],
    ...['stock' as const, ...judged.slice(0, 1)].flatMap(name =>
      // A relay is several processes, so each lap's are summed first.
      [...new Set(lapsOf.get(name)?.[0]?.usage.map(({ role }) => role))].map(role => [
        name,
        name === 'stock' ? 'opencode' : role,
        ...(['rssMb', 'pssMb'] as const).map(key =>
          format(
            median(lapsOf.get(name) ?? [], ({ usage }) =>
              sum(usage, found => (found.role === role ? found[key] : 0)),
            ),
          ),
        ),
      ]),
    ),
  ]);

  if (!lapsOf.has('path-stdin')) return;
  printTable('Warm turn with model calls through the host', [
    ['Contestant', 'At most', 'To path-stdin'],
    ...THROUGH_HOST.filter(name => lapsOf.has(name)).map(name => [
      name,
      `${HOST_TRANSPORT_LIMIT}x`,
      judge(ratioOf(samples(name, 'warm'), samples('path-stdin', 'warm')), HOST_TRANSPORT_LIMIT),
    ]),
  ]);
}
