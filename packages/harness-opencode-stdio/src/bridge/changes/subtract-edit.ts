// When a user edits a file between two of the agent's edits, neither recorded version is a fair base
// for the agent's patch. The fair base is the user's version without the agent's earlier edit.
import type { ObjectId, ObjectStore } from './objects.ts';

const MAX_TEXT_BYTES = 4 * 1024 * 1024;

/** The lines `start` to `end` of one version, and the lines that another has in their place. */
interface Hunk {
  start: number;
  end: number;
  lines: string[];
}

/**
 * The agent made `edited` of `original`, and the user made `latest` of that. Gives `latest` without the
 * agent's lines, or `undefined` if the file is not text. Unlike a merge, this cannot conflict: where
 * both changed the same lines, the user's stand.
 */
export async function subtractEdit(
  objects: ObjectStore,
  versions: Record<'original' | 'edited' | 'latest', ObjectId>,
): Promise<ObjectId | undefined> {
  const { original, edited, latest } = versions;
  const ids = [original, edited, latest];
  if (ids.some(id => objects.sizeOf(id) > MAX_TEXT_BYTES || objects.read(id).content.includes(0)))
    return undefined;
  const users = await findHunks(objects, edited, latest);
  const rewritten = new Set(users.flatMap(linesOf));
  const inserted = new Map(users.map(({ start, lines }) => [start, lines.join('')]));
  const agents = await findHunks(objects, edited, original);
  const dropped = new Set([...rewritten, ...agents.flatMap(linesOf)]);
  const restored = new Map(
    agents
      .filter(hunk => !linesOf(hunk).some(line => rewritten.has(line)))
      .map(({ start, lines }) => [start, lines.join('')] as const)
      .filter(([start, text]) => text !== inserted.get(start)),
  );
  const text = [...readLines(objects, edited), ''].map(
    (line, at) =>
      (restored.get(at) ?? '') + (inserted.get(at) ?? '') + (dropped.has(at) ? '' : line),
  );
  return objects.write(Buffer.from(text.join(''), 'latin1'));
}

const linesOf = ({ start, end }: Hunk): number[] =>
  Array.from({ length: end - start }, (_line, at) => start + at);

const readLines = (objects: ObjectStore, id: ObjectId): string[] =>
  objects
    .read(id)
    .content.toString('latin1')
    .match(/[^\n]*\n|[^\n]+/g) ?? [];

async function findHunks(objects: ObjectStore, from: ObjectId, to: ObjectId): Promise<Hunk[]> {
  const diff = (await objects.git(['diff', '--text', '--unified=0', from, to])).toString('latin1');
  const lines = readLines(objects, to);
  const headers = diff.matchAll(/\n@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g);
  return [...headers].map(([, oldLine, oldCount, newLine, newCount]) => {
    const [start, end] = toRange(Number(oldLine), Number(oldCount ?? 1));
    return { start, end, lines: lines.slice(...toRange(Number(newLine), Number(newCount ?? 1))) };
  });
}

/** Git counts lines from 1, and names an empty range by the line before it. */
const toRange = (line: number, count: number): [number, number] =>
  count === 0 ? [line, line] : [line - 1, line - 1 + count];
