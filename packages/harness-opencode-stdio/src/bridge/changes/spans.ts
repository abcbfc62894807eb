import type { Untracked } from '../../protocol/changes.ts';
import type { Span } from '../store/span.ts';
import { compare, type ComparedSpan } from './compare.ts';
import type { ObjectId, ObjectStore } from './objects.ts';
import { ROOT, toText, type BytePath } from './paths.ts';
import { readSnapshot } from './snapshot.ts';

/** A span that has no end reaches up to the next one, or else to the present. */
export async function compareSpans(
  objects: ObjectStore,
  spans: Span[],
  takeNow: () => Promise<ObjectId>,
): Promise<ComparedSpan[]> {
  const begun = spans.flatMap(({ before, ...rest }) => (before ? { before, ...rest } : []));
  const compared: ComparedSpan[] = [];
  for (const [at, span] of begun.entries()) {
    const before = readSnapshot(objects, span.before);
    const after = readSnapshot(objects, span.after ?? begun[at + 1]?.before ?? (await takeNow()));
    const isLate = span.isLate === true || span.after === undefined;
    compared.push({ ...(await compare(objects, before, after)), before, after, isLate });
  }
  return withoutOutput(compared);
}

/**
 * An ignored file that commands have created, and then at most written to, is build output or a log.
 * Like an ignored folder, it is named and left alone.
 */
function withoutOutput(spans: ComparedSpan[]): ComparedSpan[] {
  const isOutput = new Map<BytePath, boolean>();
  for (const edit of spans.flatMap(({ edits }) => edits)) {
    const isRewrite = edit.isIncidental && edit.before && edit.after && !edit.movedFrom;
    const wasOutput = isOutput.get(edit.path);
    isOutput.set(edit.path, !!(wasOutput === undefined ? edit.isOutput : wasOutput && isRewrite));
  }
  return spans.map(span => {
    const output = span.edits.filter(({ path }) => isOutput.get(path));
    return {
      ...span,
      edits: span.edits.filter(({ path }) => !isOutput.get(path)),
      gaps: [...span.gaps, ...output.map(({ path }) => ({ path, reason: 'ignored' as const }))],
    };
  });
}

/** All that the spans may have changed unseen, each path once. */
export function listUntracked(spans: Span[], compared: ComparedSpan[]): Untracked[] {
  const gaps = compared.flatMap(({ gaps, before, after }) =>
    before.takenAt === after.takenAt ? gaps : [...after.blindSpots, ...gaps],
  );
  const all: Untracked[] = [
    ...gaps.map(({ path, reason }) => ({ path: toText(path), reason })),
    ...spans.flatMap(({ failure: message }) =>
      message === undefined ? [] : { path: ROOT, reason: 'failed' as const, message },
    ),
  ];
  return [...new Map(all.map(item => [item.path, item])).values()];
}
