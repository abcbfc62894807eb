import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** People copy samples from the manual, so tests run them as they are printed. Quoted files do not count. */
export function importSample(page: string, index = 0): Promise<unknown> {
  const path = resolve(
    import.meta.dirname,
    `../../../content/docs/03-ai-sdk-harnesses/${page}.mdx`,
  );
  const [, code = ''] =
    [...readFileSync(path, 'utf8').matchAll(/^```ts\n([^]*?)^```/gm)][index] ?? [];
  const dir = join(import.meta.dirname, '../.samples');
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, `${page}-${index}.ts`), code);
  return import(join(dir, `${page}-${index}.ts`));
}
