import { expect, it, vi } from 'vitest';
import { flush } from '../../testing/fake-clock.ts';
import { ModelTunnel } from './model-tunnel.ts';

const request = 'r';
const HEAD = { type: 'model-head', request, status: 200, headers: {} };
const CHUNK = { type: 'model-chunk', request, base64: 'YQ==' };

function open() {
  const sent = [];
  const tunnel = new ModelTunnel(frame => sent.push(frame.type));
  const head = tunnel.open({ request, body: '{}' }).catch(error => error);
  return { tunnel, sent, head };
}

it('offers a request at each attach, until its response has started', async () => {
  const { tunnel, sent, head } = open();
  tunnel.onAttach({ isNewHost: true });
  await tunnel.receive(HEAD);
  tunnel.onAttach({ isNewHost: false });
  expect([sent, (await head).status]).toEqual([['model-request', 'model-request'], 200]);
});

it('acknowledges a chunk only once OpenCode has read it', async () => {
  const { tunnel } = open();
  await tunnel.receive(HEAD);
  const onAck = vi.fn();
  void tunnel.receive(CHUNK).then(onAck);
  await flush();
  expect(onAck).not.toHaveBeenCalled();

  expect(await tunnel.read(request)).toBe(CHUNK.base64);
  await tunnel.receive({ type: 'model-end', request });
  expect([await tunnel.read(request), tunnel.isWaiting]).toEqual([undefined, false]);
  expect(onAck).toHaveBeenCalledOnce();
});

it('breaks a response off when another host takes over, in words that OpenCode retries', async () => {
  const { tunnel } = open();
  await tunnel.receive(HEAD);
  const reading = tunnel.read(request);
  tunnel.onAttach({ isNewHost: true });
  await expect(reading).rejects.toThrow(/^Connection lost/);
});

it('fails a request that the host could not make', async () => {
  const { tunnel, head } = open();
  await tunnel.receive({ type: 'model-end', request, error: 'Refused' });
  expect((await head).message).toBe('Refused');
});

it('lets go of the chunks of a cancelled response, and tells the host about each late one', async () => {
  const { tunnel, sent } = open();
  await tunnel.receive(HEAD);
  const unread = tunnel.receive(CHUNK);
  tunnel.cancel(request);
  await Promise.all([unread, tunnel.receive(CHUNK)]);
  expect(sent).toEqual(['model-request', 'model-cancel', 'model-cancel']);
});
