import { useEffect, useState, type ReactNode } from 'react';

export function Transcript(props: {
  activity?: string;
  error: string | undefined;
  children: ReactNode;
}): ReactNode {
  const { activity, error, children } = props;
  return (
    <main>
      <div className="transcript">
        {children}
        {error !== undefined && <Failure message={error} />}
        {error === undefined && activity && <Activity key={activity} text={activity} />}
      </div>
    </main>
  );
}

export function Failure({ message }: { message: string }): ReactNode {
  return (
    <div className="failure" role="alert">
      {message}
    </div>
  );
}

function Activity({ text }: { text: string }): ReactNode {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(count => count + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return <output className="working">{seconds < 3 ? text : `${text} (${seconds} s)`}</output>;
}
