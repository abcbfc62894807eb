import { stripVTControlCharacters } from 'node:util';
import { expect, it, vi } from 'vitest';
import { describeMove } from './describe-changes.ts';
import { describeError } from './describe-error.ts';
import { createTextReporter } from './text-reporter.ts';

function show(...events): string {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const reporter = createTextReporter();
  for (const event of events) reporter.report(event);
  const text = write.mock.calls.map(([chunk]) => chunk).join('');
  write.mockRestore();
  return stripVTControlCharacters(text);
}

const finish = { type: 'finish', totalUsage: { inputTokens: 1200, outputTokens: 5 } };

it.each([
  [{ usedTokens: 50_000, limitTokens: 200_000 }, '. Context: 25% full (50,000 of 200,000)'],
  [{ usedTokens: 90, limitTokens: 100 }, '. Context: 90% full (90 of 100). /compact makes room'],
  [{ usedTokens: 1500 }, '. Context: 1,500 tokens'],
  [undefined, ''],
])('ends a turn with the context %j', (context, words) => {
  expect(show({ type: 'summary', status: 'finished', costUsd: 0.5, context }, finish)).toBe(
    `Cost: $0.5000\nTotal: 1,200 tokens in, 5 out${words}\n`,
  );
});

it('shows the context of a turn that was stopped, and no price that it does not know', () => {
  expect(show({ type: 'summary', status: 'aborted', context: { usedTokens: 7 } })).toBe(
    'Cost: unknown (the model has no prices). Context: 7 tokens\n',
  );
});

it('says what an undo cannot take back', () => {
  const kept = [
    { type: 'file', path: 'data\n  delete a', reason: 'too-large' },
    { type: 'commit', path: '.', id: '0123456789', subject: 'Fix sum' },
    { type: 'branch', path: 'lib', from: 'main', to: 'fix' },
  ];
  expect(describeMove({ files: [], kept, conflicts: [] }, 'undo').split('\n')).toEqual([
    '  keep data\\n  delete a: it is too large to record',
    '  keep the commit 0123456: Fix sum',
    '  stay on fix in lib, and not go back to main',
  ]);
});

it('names an edit that would be lost, however many files come before it', () => {
  const files = Array.from({ length: 100 }, (_, at) => ({ path: `f${at}`, change: 'modify' }));
  expect(describeMove({ files, kept: [], conflicts: ['f99'] }, 'undo')).toContain(
    'restore f99, and lose the edits',
  );
});

it('tells how to start a sandbox that has stopped, in its own terms', () => {
  const error = new Error('The sandbox is not running. Call resumeSession() to start it again.');
  error.name = 'AI_OpenCodeStdioConnectionError';
  expect(describeError(error)).toContain('use --resume to start it again');
});
