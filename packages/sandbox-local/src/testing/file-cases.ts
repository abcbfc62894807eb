import { randomBytes } from 'node:crypto';
import type { Experimental_SandboxSession as NewestSession } from 'provider-utils-newest';
import { expect, it } from 'vitest';
import type { BasicSandboxSession } from '../index.ts';
import { AWKWARD_TEXT } from './command-cases.ts';
import { digestOf, output } from './helpers.ts';

export function fileCases(
  createOurs: () => Promise<BasicSandboxSession & { defaultWorkingDirectory: string }>,
): void {
  // The type check fails here if our sessions lack anything that the newest provider-utils asks for.
  const createSession: () => Promise<NewestSession & { defaultWorkingDirectory: string }> =
    createOurs;

  async function createWithEveryKind(): ReturnType<typeof createSession> {
    const session = await createSession();
    await session.run({
      command: `mkdir -- "$DIR" && cd -- "$DIR" && printf 12345 > file && touch -- "$DIR" .hidden ..dots && mkdir folder && mkfifo pipe && ln -s file link && ln -s nowhere dangling`,
      env: { DIR: AWKWARD_TEXT },
    });
    return session;
  }
  const at = (name: string): { path: string } => ({ path: `${AWKWARD_TEXT}/${name}` });

  it('gives the type and size of a path, through links', async () => {
    const session = await createWithEveryKind();
    expect(await session.stat(at('link'))).toEqual({ type: 'file', size: 5 });
    expect(await session.stat({ path: AWKWARD_TEXT })).toMatchObject({ type: 'directory' });
    expect(await session.stat({ path: '/dev/null' })).toEqual({ type: 'other', size: 0 });
    expect(await session.stat(at('dangling'))).toBeNull();
    expect(await session.stat(at('file/below'))).toBeNull();
  });

  it('lists a directory, without following links', async () => {
    const session = await createWithEveryKind();
    const entries = await session.listDirectory({ path: AWKWARD_TEXT });
    expect(Object.fromEntries(entries?.map(({ name, type }) => [name, type]) ?? [])).toEqual({
      [AWKWARD_TEXT]: 'file',
      '.hidden': 'file',
      '..dots': 'file',
      file: 'file',
      folder: 'directory',
      pipe: 'other',
      link: 'symlink',
      dangling: 'symlink',
    });
    expect(await session.listDirectory(at('folder/'))).toEqual([]);
    expect(await session.listDirectory(at('missing'))).toBeNull();
    await expect(session.listDirectory(at('file'))).rejects.toThrow('Not a directory');
  });

  it('deletes a file or a link, but no directory', async () => {
    const session = await createWithEveryKind();
    expect(await session.deleteFile(at('link'))).toBe(true);
    expect(await session.deleteFile(at('dangling'))).toBe(true);
    expect(await session.deleteFile(at('file'))).toBe(true);
    expect(await session.deleteFile(at('file'))).toBe(false);
    await expect(session.deleteFile(at('folder'))).rejects.toThrow('Could not delete');
  });

  it('round-trips binary files under any name, creating parents', async () => {
    const session = await createSession();
    const path = `${AWKWARD_TEXT}/deep/${AWKWARD_TEXT}`;
    // The last byte is the one that the end-of-output marker begins with.
    for (const content of [randomBytes(2_000_000), Buffer.of(0, 10, 13, 0xf5), Buffer.of()]) {
      await session.writeBinaryFile({ path, content });
      const read = await session.readBinaryFile({
        path: `${session.defaultWorkingDirectory}/${path}`,
      });
      expect(digestOf(read)).toBe(digestOf(content));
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
