// Finds the files that seem to be the agent's work, but may be all that is left of someone else's.
import { once, partition } from 'remeda';
import type { Disk } from './apply-step.ts';
import type { ComparedSpan, Edit } from './compare.ts';
import { isFilledIn, mayBeCopyOver, mayBeNewCopy } from './likeness.ts';
import { createFateFinder, findLosses, listUnrecordedSources } from './losses.ts';
import type { FateFinder, Loss, UnrecordedSource } from './losses.ts';
import type { ObjectId, ObjectStore } from './objects.ts';
import { isPauseDue, pause } from './pace.ts';
import { asFile, hasSameContent, identityOf, isFolder, listObjects } from './snapshot.ts';
import type { Entry } from './snapshot.ts';

/** All the spans that are being judged. */
interface Whole {
  objects: ObjectStore;
  spans: ComparedSpan[];
  /** The contents that were there before the first of them. */
  listRecorded: () => Set<ObjectId>;
}

/** Corrects `isOnlyCopy`, which one span alone cannot settle. */
export async function markLastCopies(
  disk: Disk,
  spans: ComparedSpan[],
  findFate: FateFinder = createFateFinder(),
): Promise<void> {
  const { objects } = disk;
  const start = spans.slice(0, 1).map(({ before }) => before);
  const whole: Whole = { objects, spans, listRecorded: once(() => listObjects(objects, start)) };
  const isOthers = ({ entry }: Loss): boolean => !isAgents(entry, spans);
  const later: Loss[] = [];

  // A copy is made no later than its original is lost, so each span needs the losses from there on.
  for (const span of spans.toReversed()) {
    // The dates in a restored span are those of another sandbox, so only what was saved of it counts.
    if (span.after.onlyCopies) {
      const known = new Set(span.after.onlyCopies);
      for (const edit of span.edits) edit.isOnlyCopy = known.has(edit.path);
      continue;
    }
    const [drafts, named] = partition(listUnrecordedSources(disk, span), it => isDraft(it, spans));
    const ownFiles = new Set(drafts.map(({ entry }) => identityOf(entry)));
    for (const edit of span.edits)
      edit.isOnlyCopy &&= !isAgents(edit.after, spans) && !ownFiles.has(identityOf(edit.after));

    const { own, lasting } = await findLosses(disk, span, { named, findFate });
    for (const loss of lasting) if (isOthers(loss)) later.push(loss);
    await markArrivals(whole, span, { own: own.filter(isOthers), later });
  }
}

async function markArrivals(
  whole: Whole,
  span: ComparedSpan,
  { own, later }: { own: Loss[]; later: Loss[] },
): Promise<void> {
  const { commands, named } = span.after;
  const written = new Set(commands ? [] : named);
  const losses = commands?.readsNothing ? [] : [...own, ...later];
  for (const edit of span.edits.filter(isArrival)) {
    if (isPauseDue()) await pause();
    // What a file tool writes comes from the model, so it is no copy.
    const fitting = written.has(edit.path) ? [] : losses;
    edit.isOnlyCopy ||= isDated(whole, span, edit) || mayBeCopy(whole, span, edit, fitting);
  }
}

const isArrival = ({ before, after, movedFrom }: Edit): boolean =>
  asFile(after) !== undefined && movedFrom === undefined && !hasSameContent(before, after);

function mayBeCopy(whole: Whole, span: ComparedSpan, edit: Edit, losses: Loss[]): boolean {
  const { stat, id = '' } = edit.after ?? {};
  if (!stat) return false;
  if (losses.length === 0) return false;
  const { takenAt = 0 } = span.before;
  // A command that copies may have reached a folder under a name that was not understood, as after a `cd`.
  const isUnknownCopy = (): boolean =>
    !!span.after.commands?.copies && !whole.listRecorded().has(id);
  if (!edit.before)
    return losses.some(it => mayBeNewCopy(edit, it, takenAt) || (it.isOutput && isUnknownCopy()));
  if (whole.listRecorded().has(id)) return false;
  const isFilled = once(() => span.after.commands?.copies || isFilledIn(whole.objects, edit));
  return losses.some(loss => mayBeCopyOver(edit, loss, isFilled));
}

/** A move from another file system makes a new file, and only its date tells that it is old. */
function isDated({ spans, listRecorded }: Whole, span: ComparedSpan, { after }: Edit): boolean {
  const { stat, id = '' } = after ?? {};
  if (!stat || stat.nlink > 1 || stat.mtimeMs >= (span.before.takenAt ?? 0)) return false;
  if (span.after.commands?.copies && !span.after.commands.moves) return false;
  return !isAgentsTime(stat.mtimeMs, spans) && !listRecorded().has(id);
}

/** One command may prepare a file in a temporary folder for the next to move in. Nobody else edits there. */
function isDraft({ entry, isIgnored }: UnrecordedSource, spans: ComparedSpan[]): boolean {
  const { birthtimeMs = 0, mtimeMs = 0 } = entry.stat ?? {};
  const isTemporary = !isIgnored && [birthtimeMs, mtimeMs].every(at => isAgentsTime(at, spans));
  return isTemporary || isAgents(entry, spans);
}

/** Whether `entry` was created during a span and, if it is a file, last written then too. */
function isAgents(entry: Entry | undefined, spans: ComparedSpan[]): boolean {
  const { birthtimeMs = 0, mtimeMs = 0 } = entry?.stat ?? {};
  return spans.some(
    span =>
      isDuring(birthtimeMs, span) && (isFolder(entry) || mtimeMs <= (span.after.takenAt ?? 0)),
  );
}

const isAgentsTime = (time: number, spans: ComparedSpan[]): boolean =>
  spans.some(span => isDuring(time, span));

function isDuring(time: number, { before, after, isLate }: ComparedSpan): boolean {
  return !isLate && time >= (before.takenAt ?? Infinity) && time <= (after.takenAt ?? 0);
}
