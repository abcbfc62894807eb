import { tool } from 'ai';
import { expect, it, vi } from 'vitest';
import { z } from 'zod';
import { bash, createMemoryRig } from '../../testing/memory-rig.ts';
import { findEncodingProblem } from './encoding-check.ts';

vi.mock('./encoding-check.ts');

it('reports calls in the order in which they came, although the first takes longer to rule on', async () => {
  const lookup = { tool: 'lookup', input: {} };
  const rig = createMemoryRig({
    replies: [{ calls: [bash('one'), lookup] }, 'Done.'],
    agent: { tools: { lookup: tool({ inputSchema: z.object({}), execute: () => 'found' }) } },
  });
  vi.mocked(findEncodingProblem).mockImplementation(() => rig.sandbox.clock.sleep(100));
  const slice = await rig.finish((await rig.open()).ask('Go'));
  expect(slice.of('tool-call').map(({ toolName }) => toolName)).toEqual(['bash', 'lookup']);
});
