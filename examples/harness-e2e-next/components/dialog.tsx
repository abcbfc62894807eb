import { useEffect, useRef, type ReactNode } from 'react';
import { Failure } from './transcript.tsx';

export function Dialog(props: {
  title: string;
  isLoading: boolean;
  error: string | undefined;
  actions: ReactNode;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  const { title, isLoading, error, actions, onClose, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      <div className="content">
        {children}
        {error !== undefined && <Failure message={error} />}
        {error === undefined && isLoading && <p className="working">Loading</p>}
      </div>
      <div className="actions">
        <button onClick={() => dialog.current?.close()}>Close</button>
        {actions}
      </div>
    </dialog>
  );
}
