import type { ReactNode } from 'react';

export function Transcript(props: {
  isWorking: boolean;
  error: string | undefined;
  children: ReactNode;
}): ReactNode {
  const { isWorking, error, children } = props;
  return (
    <main>
      <div className="transcript">
        {children}
        {error === undefined ? (
          isWorking && <output className="working">Working</output>
        ) : (
          <div className="failure" role="alert">
            <span>{error}</span>
            <button onClick={() => location.reload()}>Reload</button>
          </div>
        )}
      </div>
    </main>
  );
}
