import { downloadBlob } from '@ai-sdk/provider-utils';
import { beforeEach, expect, it, vi } from 'vitest';
import { downloadLinks } from './download-links.ts';

vi.mock('@ai-sdk/provider-utils', async original => ({
  ...(await original()),
  downloadBlob: vi.fn(),
}));
beforeEach(() => void downloadBlob.mockReset());

const link = { type: 'file', mime: 'application/pdf', url: 'https://files.invalid/a.pdf' };

it('replaces a link that the model cannot follow with the file', async () => {
  downloadBlob.mockResolvedValue(new Blob(['%PDF-1']));
  expect(await downloadLinks([link], { supportedUrls: {} })).toEqual([
    { ...link, url: `data:application/pdf;base64,${btoa('%PDF-1')}` },
  ]);
});

it('leaves a link to a model that can follow it', async () => {
  const supportedUrls = Promise.resolve({ 'application/pdf': [/^https:/] });
  expect(await downloadLinks([link], { supportedUrls })).toEqual([link]);
  expect(downloadBlob).not.toHaveBeenCalled();
});

it('says what to do when the download fails', async () => {
  downloadBlob.mockRejectedValue(new Error('404 Not Found'));
  await expect(downloadLinks([link], { supportedUrls: {} })).rejects.toThrow(
    /Pass its content.*404/,
  );
});
