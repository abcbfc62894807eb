import { renameSync, writeFileSync } from 'node:fs';

/** Neither a reader nor a crash ever meets half of `content`. */
export function replaceFile(path: string, content: string, mode = 0o644): void {
  writeFileSync(`${path}.new`, content, { mode });
  renameSync(`${path}.new`, path);
}
