import { spawnSync } from 'node:child_process';
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import * as adapter from '@ai-sdk/harness-opencode-stdio';
import { expect, it } from 'vitest';
import { CHANNELS } from '../../harness-opencode-stdio/src/opencode-stdio-bridge-protocol.ts';
import { turnEventSchema } from '../../harness-opencode-stdio/src/protocol/turn-event.ts';

const checkout = resolve(import.meta.dirname, '../../..');
const read = path => readFileSync(join(checkout, path), 'utf8');
const pages = globSync(['*.md', 'content/**/*.mdx', '{packages,examples}/*/README.md'], {
  cwd: checkout,
});
const page = name => read(pages.find(path => path.endsWith(`-${name}.mdx`)));

/** The cells of each table row whose first cell is code. */
const rowsOf = text =>
  [...text.matchAll(/^\| `.*/gm)].map(([row]) =>
    row
      .split('|')
      .slice(1, -1)
      .map(cell => cell.trim().replaceAll('`', '')),
  );

const fieldsOf = ({ entries }) =>
  Object.entries(entries)
    .filter(([name]) => name !== 'type')
    .map(([name, { type }]) => (type === 'optional' ? `${name}?` : name))
    .join(', ');

it('has TypeScript samples that type-check', () => {
  const dir = join(import.meta.dirname, '../.samples');
  rmSync(dir, { recursive: true, force: true });
  mkdirSync(dir);
  const samples = pages.flatMap(path =>
    [...read(path).matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code], at) => [
      `${path.replaceAll('/', '_')}-${at + 1}.ts`,
      code,
    ]),
  );
  for (const [name, code] of samples) writeFileSync(join(dir, name), `${code}\nexport {};\n`);
  const compilerOptions = {
    composite: false,
    emitDeclarationOnly: false,
    noEmit: true,
    noUnusedLocals: false,
  };
  writeFileSync(
    join(dir, 'tsconfig.json'),
    JSON.stringify({ extends: '../../../tsconfig.base.json', compilerOptions, include: ['*.ts'] }),
  );

  const { status, stdout } = spawnSync('tsc', ['-p', dir], { encoding: 'utf8' });

  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
  expect(samples.length).toBeGreaterThan(5);
});

it('quotes each file that a sample names, exactly', () => {
  const quotes = pages.flatMap(path => [
    ...read(path).matchAll(/^```ts title="(.*)"\n([^]*?)^```/gm),
  ]);
  for (const [, file, code] of quotes) expect(code).toBe(read(file));
  expect(quotes).toHaveLength(3);
});

it('lists exactly the frames and events of the schema, with their fields', () => {
  const frames = Object.entries(CHANNELS).flatMap(([channel, { toBridge, toHost }]) =>
    Object.entries({ host: toBridge, bridge: toHost }).flatMap(([from, schemas]) =>
      schemas.map(schema => [schema.entries.type.literal, channel, from, fieldsOf(schema)]),
    ),
  );
  const events = turnEventSchema.options.map(schema => [
    schema.entries.type.literal,
    fieldsOf(schema),
  ]);
  const section = title => page('wire-protocol').split(`\n## ${title}\n`)[1].split('\n## ')[0];

  expect(rowsOf(section('Frames')).map(row => row.slice(0, 4))).toEqual(frames);
  expect(rowsOf(section('Events')).map(row => row.slice(0, 2))).toEqual(events);
});

it('explains every error class', () => {
  const errors = Object.keys(adapter).filter(name => name.endsWith('Error'));
  expect(errors.filter(name => !page('troubleshooting').includes(`\`${name}\``))).toEqual([]);
  expect(errors).not.toEqual([]);
});

it('links only to files that exist', () => {
  const links = pages.flatMap(path =>
    [...read(path).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) =>
      join(dirname(path), target),
    ),
  );
  expect(links.filter(target => !existsSync(join(checkout, target)))).toEqual([]);
  expect(links).not.toEqual([]);
});

it('links only to headings that exist', () => {
  const anchorsOf = path =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replaceAll(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap(path =>
    [...read(path).matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)/g)]
      .filter(
        ([, file, anchor]) => !anchorsOf(file ? join(dirname(path), file) : path).includes(anchor),
      )
      .map(([link]) => `${path}: ${link}`),
  );
  expect(broken).toEqual([]);
});

it('gives the root package, which a git install uses, the dependencies of both packages', () => {
  const manifest = dir => JSON.parse(read(join(dir, 'package.json')));
  const [root, ...published] = [
    '.',
    'packages/harness-opencode-stdio',
    'packages/sandbox-local',
  ].map(manifest);
  expect(root.dependencies).toEqual(
    Object.assign({}, ...published.map(({ dependencies }) => dependencies)),
  );
  const shared = Object.entries(published[0].devDependencies).filter(
    ([name]) => name in root.devDependencies,
  );
  expect(root.devDependencies).toMatchObject(Object.fromEntries(shared));
});
