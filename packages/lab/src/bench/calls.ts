// On a hosted sandbox every call is a network round trip, so their number is what counts.
import { setTimeout as sleep } from 'node:timers/promises';
import { UPLINKS, type Uplink } from '../sandbox.ts';
import { cacheBootstrap, DO_START, openAdapter } from './adapter.ts';
import { using, type Lab } from './contestant.ts';
import { format, printTable } from './report.ts';
import { repeat, time, timeHostTool, timeReply } from './turns.ts';

const LATENCY_MS = 50;
const IDLE_MS = 2500;

export async function measureCalls(lab: Lab): Promise<void> {
  const rows: string[][] = [];
  for (const uplink of UPLINKS) rows.push(...(await traceSession(lab, uplink)));
  printTable(`Sandbox calls, with ${LATENCY_MS} ms added to each`, [
    ['Uplink', 'Phase', "The framework's calls", "The adapter's calls", 'Time, ms'],
    ...rows,
  ]);
}

async function traceSession(lab: Lab, uplink: Uplink): Promise<string[][]> {
  await cacheBootstrap(lab, { uplink });
  const start = performance.now();
  return using(openAdapter(lab, { uplink, latencyMs: LATENCY_MS }), async conversation => {
    function takeRow(phase: string, ms: number): string[] {
      const calls = conversation.calls.splice(0);
      const at = calls.indexOf(DO_START);
      const lists = [calls.slice(0, Math.max(at, 0)), calls.slice(at + 1)];
      return [uplink, phase, ...lists.map(list => list.join(', ') || 'none'), format(ms)];
    }
    const turn = (): Promise<number> => timeReply(lab, conversation);

    const rows = [takeRow('createSession', performance.now() - start)];
    rows.push(takeRow('First turn', await turn()));
    await repeat(3, turn);
    conversation.calls.length = 0;
    rows.push(
      takeRow('Warm turn', await turn()),
      takeRow('Turn with a host tool', await time(() => timeHostTool(lab, conversation))),
      takeRow('Idle, with heartbeats', await time(() => sleep(IDLE_MS))),
      takeRow('Detach and re-attach', await time(await conversation.detach())),
    );
    return rows;
  });
}
