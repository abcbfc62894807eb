import { expect, it, vi } from 'vitest';
import { bash, createMemoryRig } from '../../testing/memory-rig.ts';
import { DaemonClient } from '../transport/daemon-client.ts';
import { hostFetch } from './host-fetch.ts';

vi.mock('./host-fetch.ts');

const stalled = () =>
  new Response(new ReadableStream({ start: controller => controller.enqueue(Buffer.from('a')) }));

/** `responses` are the provider's, in order. Later ones are whole. */
function createRig({ responses = [], settings, ...options }) {
  hostFetch.mockReset();
  hostFetch.mockImplementation(() => Promise.resolve(responses.shift()?.() ?? new Response('a')));
  return createMemoryRig({ ...options, settings: { modelTransport: 'host', ...settings } });
}

it.each([
  ['chunkTimeout', stalled],
  ['timeout', stalled],
  ['headerTimeout', () => new Promise(() => undefined)],
])("ends a stalled response at the provider's %s", async (name, response) => {
  const rig = createRig({
    replies: ['Never.'],
    responses: [response],
    settings: { openCodeConfig: { provider: { anthropic: { options: { [name]: 3000 } } } } },
  });
  const { error } = await rig.time.settle((await rig.open()).ask('Hi').done, 4000);
  expect(error.message).toContain(`its \`${name}\` of 3000 ms ran out`);
  expect(hostFetch.mock.calls[0][1].signal.aborted).toBe(true);
});

it('lets detach() return when the daemon dies under a stalled response', async () => {
  const rig = createRig({ replies: ['Never.'], responses: [stalled] });
  const host = await rig.open();
  host.ask('Hi');
  await rig.time.advance(1000);
  const leaving = host.session.detach();
  await rig.time.advance(1000);
  rig.sandbox.killDaemon();
  expect((await rig.time.settle(leaving, 5000)).type).toBe('resume-session');
});

it('runs later prompts after an outage that cut the response of a compaction', async () => {
  const rig = createRig({
    replies: ['Hello.', 'A summary.', 'Back.'],
    responses: [undefined, stalled],
    settings: { reconnectTimeoutMs: 3000 },
  });
  const host = await rig.open();
  await rig.finish(host.ask('Hi'));
  const compaction = host.session.compact().catch(error => error);
  await rig.time.advance(1000);
  rig.sandbox.outage(5000);
  expect((await rig.time.settle(compaction)).message).toMatch(/out of reach/);
  await rig.time.advance(5000);

  expect((await rig.time.settle(host.ask('Hi').done, 5000)).text).toBe('Back.');
});

it('does not make a waiting request for a turn that is resumed only to be aborted', async () => {
  const rig = createRig({ replies: [{ calls: [bash('slow', 1000)] }, 'Never.'] });
  const host = await rig.open();
  host.ask('Go');
  await rig.time.until(() => rig.sandbox.ran.length > 0);
  const state = await rig.time.settle(host.session.detach());
  await rig.time.until(() => rig.requests.length === 2);

  const slice = await rig.finish(
    (await rig.open(state)).proceed({ abortSignal: AbortSignal.abort() }),
  );
  await rig.time.advance(5000);

  expect([slice.parts.at(-1).type, hostFetch.mock.calls.length]).toEqual(['abort', 1]);
});

it('sends the chunks that are ready together as one frame', async () => {
  const words = Array.from({ length: 1000 }, () => Buffer.from('a'));
  const rig = createRig({
    replies: ['Whole.'],
    responses: [() => new Response(ReadableStream.from(words))],
  });
  const host = await rig.open();
  const request = vi.spyOn(DaemonClient.prototype, 'request');
  expect((await rig.finish(host.ask('Hi'))).text).toBe('Whole.');
  const chunks = request.mock.calls.flatMap(([{ base64 }]) => base64 ?? []).map(atob);
  request.mockRestore();
  expect(chunks.join('')).toBe('a'.repeat(1000));
  expect(chunks.length).toBeLessThan(100);
});

it.each([
  ['files', 38, 44],
  ['stdin', 400, 600],
])('writes a ten-second response to %s in %i to %i writes', async (uplink, least, most) => {
  async function* trickle() {
    for (let chunk = 0; chunk < 500; chunk++)
      yield rig.sandbox.clock.sleep(20).then(() => Buffer.from('a'));
  }
  const rig = createRig({
    uplink,
    replies: ['Whole.'],
    responses: [() => new Response(ReadableStream.from(trickle()))],
  });
  const host = await rig.open();
  rig.sandbox.writes.length = 0;
  expect((await rig.finish(host.ask('Hi'))).text).toBe('Whole.');
  expect(rig.sandbox.writes.length).toBeGreaterThanOrEqual(least);
  expect(rig.sandbox.writes.length).toBeLessThanOrEqual(most);
});
