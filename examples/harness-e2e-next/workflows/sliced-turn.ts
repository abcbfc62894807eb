import { getWorkflowMetadata } from 'workflow';
import { beginRun, endRun, followRun } from './steps.ts';

/** One turn as a chain of short steps: a new run of `prompt`, or the rest of the run `id`. */
export async function slicedTurn(task: { prompt: string } | { id: string }): Promise<void> {
  'use workflow';

  const id = 'id' in task ? task.id : getWorkflowMetadata().workflowRunId;
  if ('prompt' in task) await beginRun(id, task.prompt);
  try {
    // The turn's own caps bound this loop.
    while (await followRun(id));
  } finally {
    await endRun(id);
  }
}
