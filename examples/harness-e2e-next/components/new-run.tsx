'use client';

import { useState, type ReactNode } from 'react';
import { messageOf } from '../shared/errors.ts';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { Composer } from './composer.tsx';
import { fetchJson } from './fetch-json.ts';
import { Transcript } from './transcript.tsx';

export function NewRun({ sliceSeconds }: { sliceSeconds: number }): ReactNode {
  const [isStarting, setIsStarting] = useState(false);
  const [error, setError] = useState<string>();

  function start(prompt: string): void {
    setIsStarting(true);
    fetchJson<{ runId: string }>('/api/runs', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ prompt }),
    })
      .then(({ runId }) => location.assign(`/workflow/${runId}`))
      .catch((failure: unknown) => setError(messageOf(failure)))
      .finally(() => setIsStarting(false));
  }

  return (
    <>
      <Transcript isWorking={isStarting} error={error}>
        <div className="intro">
          <h1>One long turn in short steps</h1>
          <p>
            Each workflow step follows the turn for {sliceSeconds} s, suspends it and hands its
            state to the next. The run goes on without this page, and it runs commands without
            asking.
          </p>
        </div>
      </Transcript>
      <Composer
        suggestions={[SUGGESTIONS.soak, SUGGESTIONS.explain]}
        onSubmit={isStarting ? undefined : start}
      />
    </>
  );
}
