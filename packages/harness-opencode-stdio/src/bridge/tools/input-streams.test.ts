import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { createKeyRenamer } from './input-streams.ts';

it('renames keys, and nothing that only looks like one, wherever the pieces are cut', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('filePath', '","filePath":"', '\\'),
  );
  await fc.assert(
    fc.property(
      text,
      text,
      fc.integer({ min: 1, max: 9 }),
      fc.nat(2),
      (content, filePath, size, indent) => {
        const json = JSON.stringify({ content, limit: 3, filePath }, null, indent);
        const pieces = json.match(new RegExp(`.{1,${size}}`, 'gs'));
        const renamed = pieces.map(createKeyRenamer({ filePath: 'file_path' })).join('');
        expect(JSON.parse(renamed)).toEqual({ content, limit: 3, file_path: filePath });
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
