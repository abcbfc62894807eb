import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** People copy the first sample of a page from the manual, so tests run it as it is printed. */
export function importSample(page: string): Promise<unknown> {
  const path = resolve(
    import.meta.dirname,
    `../../../content/docs/03-ai-sdk-harnesses/${page}.mdx`,
  );
  const [, code = ''] = /^```ts\n([^]*?)^```/m.exec(readFileSync(path, 'utf8')) ?? [];
  const dir = join(import.meta.dirname, '../.samples');
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, `${page}.ts`), code);
  return import(join(dir, `${page}.ts`));
}
