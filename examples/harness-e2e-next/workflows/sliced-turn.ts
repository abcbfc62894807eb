import { getWorkflowMetadata } from 'workflow';
import { messageOf } from '../shared/errors.ts';
import { endRun, runSlice } from './steps.ts';

/** One turn as a chain of short steps. Only the lifecycle state passes from one to the next. */
export async function slicedTurn(prompt: string): Promise<void> {
  'use workflow';

  const { workflowRunId: runId } = getWorkflowMetadata();
  try {
    let state = await runSlice({ runId, number: 1, from: prompt });
    for (let number = 2; state; number++) state = await runSlice({ runId, number, from: state });
  } catch (error) {
    await endRun(runId, { type: 'error', errorText: messageOf(error) });
    throw error;
  }
  await endRun(runId, { type: 'data-notice', data: 'Finished' });
}
