import { revealed } from '../../lib/plain-text.ts';
import type { Reporter } from './reporter.ts';

export function createJsonReporter(): Reporter {
  return { report: event => void process.stdout.write(toJsonLine(event)) };
}

export function toJsonLine(event: object): string {
  // JSON itself leaves some control characters as they are.
  return `${revealed(JSON.stringify(event, withErrors))}\n`;
}

function withErrors(_key: string, value: unknown): unknown {
  return value instanceof Error ? { name: value.name, message: value.message } : value;
}
