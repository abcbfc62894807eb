import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { startScriptedModel, type Reply } from '@ai-sdk/test-kit';

export interface InstantModel {
  url: string;
  /** Readies one reply for each of the next requests. */
  load(...replies: Reply[]): Promise<void>;
  /** Answers the next request only once `wait` has resolved. */
  holdNext(wait: () => Promise<void>): void;
  /** When each request since the last `load` was answered. */
  answeredAt: number[];
  stop(): Promise<void>;
}

export const API_KEY = 'instant-model-key';

/** Serves replies that were rendered beforehand, so that no measured time is the model's. */
export async function startInstantModel(): Promise<InstantModel> {
  const renderer = await startScriptedModel();
  const queue: Buffer[] = [];
  const answeredAt: number[] = [];
  const holds: (() => Promise<void>)[] = [];
  const server = createServer((request, response) => {
    const answer = (): void => {
      const body = queue.shift();
      answeredAt.push(performance.now());
      response.writeHead(body ? 200 : 400, { 'content-type': 'text/event-stream' }).end(body);
    };
    const wait = holds.shift();
    request.resume().on('end', () => (wait ? void wait().then(answer) : answer()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    answeredAt,
    holdNext: wait => void holds.push(wait),
    async load(...replies) {
      answeredAt.length = 0;
      for (const reply of replies) {
        renderer.script(reply);
        const rendered = await fetch(`${renderer.url}/v1/messages`, { method: 'POST' });
        queue.push(Buffer.from(await rendered.arrayBuffer()));
      }
    },
    async stop() {
      server.close().closeAllConnections();
      await renderer.stop();
    },
  };
}
