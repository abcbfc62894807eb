import { getWorkflowMetadata, sleep } from 'workflow';
import { checkRun, endRun } from './steps.ts';

/** Sees one turn through. It sleeps between its steps, so it needs no server that stays up. */
export async function backgroundRun(sliceMs: number): Promise<void> {
  'use workflow';

  const id = getWorkflowMetadata().workflowRunId;
  // The turn's own caps bound this loop.
  do await sleep(sliceMs);
  while (await checkRun(id));
  await endRun(id);
}
