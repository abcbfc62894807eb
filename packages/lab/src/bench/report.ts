import { median, quantile } from 'd3-array';
import { markdownTable } from 'markdown-table';

export function printTable(title: string, rows: string[][]): void {
  console.log(`### ${title}\n\n${markdownTable(rows)}\n`);
}

export function format(value = NaN): string {
  return value.toLocaleString('en-US', { maximumFractionDigits: value < 10 ? 1 : 0 });
}

/** The median, with the first and third quartile. */
export function summarize(samples: number[]): string {
  const [low, high] = [0.25, 0.75].map(rank => format(quantile(samples, rank)));
  return `${format(median(samples))} (${low}–${high})`;
}

export function ratioOf(samples: number[], baseline: number[]): number {
  return (median(samples) ?? NaN) / (median(baseline) ?? NaN);
}

export function judge(ratio: number, limit: number): string {
  return `${ratio.toFixed(limit < 0.1 ? 3 : 2)}x, ${ratio <= limit ? 'holds' : 'missed'}`;
}
