import type { FileChange } from '@ai-sdk/harness-opencode-stdio';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { messageOf } from '../shared/errors.ts';
import { apiOf, type Changes } from '../shared/protocol.ts';
import { Dialog } from './dialog.tsx';
import { Diff } from './diff.tsx';
import { FoldedList } from './folded-list.tsx';
import { countOf } from './format.ts';
import { jsonOf, request } from './request.ts';
import { splitPatch } from './split-patch.ts';

const CHANGES = { create: 'Created', modify: 'Changed', delete: 'Deleted' };
/** With more files than this, each diff is drawn only when it is opened. */
const MOST_OPEN = 5;

export function ChangesDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const [changes, setChanges] = useState<Changes>();
  const [error, setError] = useState<string>();
  useEffect(() => {
    jsonOf<Changes>(request(`${apiOf(id)}/changes`)).then(setChanges, (failure: unknown) =>
      setError(messageOf(failure)),
    );
  }, [id]);
  const { files = [], untracked = [], patch = '', patchRefusal } = changes ?? {};
  const diffs = useMemo(() => splitPatch(patch), [patch]);

  return (
    <Dialog
      title="Changes"
      isLoading={!changes}
      error={error ?? patchRefusal}
      onClose={onClose}
      actions={
        patch && (
          <a className="button primary" href={`${apiOf(id)}/patch`} download>
            Download patch
          </a>
        )
      }
    >
      {changes && files.length === 0 && <p>No file has changed.</p>}
      <FoldedList
        label={countOf(files.length, 'changed file')}
        items={files.map(file => (
          <FileDiff
            key={file.path}
            file={file}
            diff={diffs.get(file.path)}
            isOpenAtFirst={files.length <= MOST_OPEN}
          />
        ))}
      />
      <FoldedList
        label="Not recorded"
        items={untracked.map(({ path, reason, message }) => `${path} (${message ?? reason})`)}
      />
    </Dialog>
  );
}

function FileDiff(props: {
  file: FileChange;
  diff: string | undefined;
  isOpenAtFirst: boolean;
}): ReactNode {
  const { file, diff = 'The patch leaves this file out.', isOpenAtFirst } = props;
  const [isOpen, setIsOpen] = useState(isOpenAtFirst);
  return (
    <details className="card" open={isOpen} onToggle={event => setIsOpen(event.currentTarget.open)}>
      <summary>
        <code>{file.path}</code>
        <span className="status">{CHANGES[file.change]}</span>
      </summary>
      {isOpen && <Diff diff={diff} />}
    </details>
  );
}
