'use client';

import { useState, type ReactNode } from 'react';
import { messageOf } from '../shared/errors.ts';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { Composer } from './composer.tsx';
import { jsonOf, post } from './request.ts';
import { Title } from './title.tsx';
import { Transcript } from './transcript.tsx';

export function NewRun({ project }: { project: string | undefined }): ReactNode {
  const [error, setError] = useState<string>();
  const [isStarting, setIsStarting] = useState(false);

  async function start(prompt: string): Promise<boolean> {
    setError(undefined);
    setIsStarting(true);
    try {
      const { runId } = await jsonOf<{ runId: string }>(post('/api/runs', { prompt }));
      location.assign(`/workflow/${runId}`);
      return true;
    } catch (failure) {
      setError(messageOf(failure));
      setIsStarting(false);
      return false;
    }
  }

  return (
    <>
      <Title text="New workflow" />
      <Transcript activity={isStarting ? 'Starting' : undefined} error={error}>
        <div className="intro">
          <h1>One task, with nobody watching</h1>
          <p>
            OpenCode works on {project ? `a clone of ${project}` : 'a small shop project'}, and runs
            commands without asking. A durable workflow checks on it, saves it and stops its
            sandbox. Any server can take any of those steps.
          </p>
        </div>
      </Transcript>
      <Composer
        draftKey="run"
        suggestions={project ? [] : [SUGGESTIONS.soak, SUGGESTIONS.explain]}
        onSubmit={isStarting ? undefined : start}
      />
    </>
  );
}
