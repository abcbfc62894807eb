import { randomBytes } from 'node:crypto';
import { expect, it } from 'vitest';
import type { LocalSandboxSession } from '../index.ts';
import { AWKWARD_TEXT } from './command-cases.ts';
import { output } from './helpers.ts';

export function fileCases(createSession: () => Promise<LocalSandboxSession>): void {
  it('round-trips binary files under any name, creating parents', async () => {
    const session = await createSession();
    const path = `${AWKWARD_TEXT}/deep/${AWKWARD_TEXT}`;
    // The last byte is the one that the end-of-output marker begins with.
    for (const content of [randomBytes(2_000_000), Buffer.of(0, 10, 13, 0xf5), Buffer.of()]) {
      await session.writeBinaryFile({ path, content });
      const read = await session.readBinaryFile({
        path: `${session.defaultWorkingDirectory}/${path}`,
      });
      expect(read !== null && content.equals(read)).toBe(true);
    }
  });

  it('reads and writes text by encoding and line', async () => {
    const session = await createSession();
    await session.writeTextFile({ path: 'text', content: 'a\né\nc', encoding: 'latin1' });
    expect(await session.readBinaryFile({ path: 'text' })).toHaveLength(5);
    expect(
      await session.readTextFile({ path: 'text', encoding: 'latin1', startLine: 2, endLine: 9 }),
    ).toBe('é\nc');
    await expect(session.readTextFile({ path: 'text', encoding: 'morse' })).rejects.toThrow(
      'morse',
    );
  });

  it('tells a missing file from one that cannot be used', async () => {
    const session = await createSession();
    await output(session, 'mkdir folder');
    expect(await session.readFile({ path: 'no/such/file' })).toBeNull();
    await expect(session.readTextFile({ path: 'folder' })).rejects.toThrow('read "folder"');
    await expect(session.writeTextFile({ path: 'folder', content: '' })).rejects.toThrow(
      'write "folder"',
    );
  });

  it('fails a write whose source fails', async () => {
    const failure = new Error('source broke');
    const content = new ReadableStream<Uint8Array>({ pull: source => source.error(failure) });
    await expect((await createSession()).writeFile({ path: 'file', content })).rejects.toBe(
      failure,
    );
  });

  it('stops reading a file when its stream is cancelled', async () => {
    const stream = await (await createSession()).readFile({ path: '/dev/zero' });
    const reader = stream?.getReader();
    expect((await reader?.read())?.value?.[0]).toBe(0);
    await expect(reader?.cancel()).resolves.toBeUndefined();
  });
}
