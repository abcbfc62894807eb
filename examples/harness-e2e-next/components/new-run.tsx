'use client';

import { useState, type ReactNode } from 'react';
import { messageOf } from '../shared/errors.ts';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { Composer } from './composer.tsx';
import { fetchJson } from './fetch-json.ts';
import { Title } from './title.tsx';
import { Transcript } from './transcript.tsx';

export function NewRun({ sliceSeconds }: { sliceSeconds: number }): ReactNode {
  const [error, setError] = useState<string>();

  async function start(prompt: string): Promise<boolean> {
    try {
      const { runId } = await fetchJson<{ runId: string }>('/api/runs', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ prompt }),
      });
      location.assign(`/workflow/${runId}`);
      return true;
    } catch (failure) {
      setError(messageOf(failure));
      return false;
    }
  }

  return (
    <>
      <Title text="New workflow" />
      <Transcript error={error}>
        <div className="intro">
          <h1>One long turn in short steps</h1>
          <p>
            Each workflow step follows the turn for {sliceSeconds} s, and the next one finds it
            again. The run goes on without this page, and it runs commands without asking.
          </p>
        </div>
      </Transcript>
      <Composer suggestions={[SUGGESTIONS.soak, SUGGESTIONS.explain]} onSubmit={start} />
    </>
  );
}
