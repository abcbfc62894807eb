import type { Kept, RewindResult } from '@ai-sdk/harness-opencode-stdio';
import { useEffect, useState, type ReactNode } from 'react';
import { messageOf } from '../shared/errors.ts';
import { apiOf, type Move } from '../shared/protocol.ts';
import { Dialog } from './dialog.tsx';
import { FoldedList } from './folded-list.tsx';
import { jsonOf, post } from './request.ts';

const EFFECTS = { create: 'Bring back', modify: 'Restore', delete: 'Delete' };

function describe(kept: Kept): string {
  if (kept.type === 'commit') return `The commit ${kept.id.slice(0, 7)}, "${kept.subject}"`;
  if (kept.type === 'branch')
    return `The switch from ${kept.from ?? 'no branch'} to ${kept.to ?? 'no branch'}`;
  return `${kept.path} (${kept.message ?? kept.reason})`;
}

/** Shows what an undo or a redo would do, and then does it. */
export function UndoDialog(props: {
  id: string;
  move: Move;
  onMoved: () => Promise<void>;
  onClose: () => void;
}): ReactNode {
  const { id, move, onMoved, onClose } = props;
  const [plan, setPlan] = useState<RewindResult>();
  const [error, setError] = useState<string>();
  const [failures, setFailures] = useState(0);
  const [isBusy, setIsBusy] = useState(false);
  // After a failure the plan is made again, since a file may have changed while the user read it.
  useEffect(() => {
    jsonOf<RewindResult>(post(apiOf(id), { ...move, dryRun: true })).then(
      setPlan,
      (failure: unknown) => setError(messageOf(failure)),
    );
  }, [id, move, failures]);

  async function apply(conflicts: Move['conflicts']): Promise<void> {
    setIsBusy(true);
    try {
      await post(apiOf(id), { ...move, conflicts });
      await onMoved();
      onClose();
    } catch (failure) {
      setError(messageOf(failure));
      setFailures(count => count + 1);
      setIsBusy(false);
    }
  }

  const { files = [], kept = [], conflicts = [] } = plan ?? {};
  const verb = move.type === 'undo' ? 'Undo' : 'Redo';
  const choices: [string, Move['conflicts']][] =
    conflicts.length === 0
      ? [[verb, undefined]]
      : [
          ['Overwrite them', 'overwrite'],
          ['Keep them', 'keep'],
        ];
  const isLastCopy = (path: string): boolean =>
    kept.some(it => it.type === 'file' && it.path === path && it.reason === 'only-copy');

  return (
    <Dialog
      title={`${verb} the last turn`}
      isLoading={!plan}
      error={error}
      onClose={onClose}
      actions={
        plan &&
        choices.map(([label, choice]) => (
          <button
            key={label}
            className={choice === 'overwrite' ? undefined : 'primary'}
            disabled={isBusy}
            onClick={() => void apply(choice)}
          >
            {label}
          </button>
        ))
      }
    >
      {plan && files.length + conflicts.length === 0 && <p>No file will change.</p>}
      <FoldedList
        label="Changed by someone else since"
        items={conflicts.filter(path => !isLastCopy(path))}
      />
      <FoldedList
        label="May be the only copy of its content"
        items={conflicts.filter(isLastCopy)}
      />
      <FoldedList
        label="Files"
        items={files
          .filter(({ path }) => !conflicts.includes(path))
          .map(({ path, change }) => `${EFFECTS[change]} ${path}`)}
      />
      <FoldedList
        label="Stays as it is"
        items={kept.filter(it => it.type !== 'file' || !conflicts.includes(it.path)).map(describe)}
      />
    </Dialog>
  );
}
