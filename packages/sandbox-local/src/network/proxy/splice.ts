import type { Duplex } from 'node:stream';

/** Joins two connections. Either may end its half first, and a broken one ends the other. */
export function splice(one: Duplex, other: Duplex): void {
  for (const [from, to] of [
    [one, other],
    [other, one],
  ] as const) {
    const passOnBreak = (): void => {
      if (!from.readableEnded) to.destroy();
    };
    from.allowHalfOpen = true;
    from.on('error', () => to.destroy()).on('close', passOnBreak);
    from.pipe(to);
    if (from.destroyed) passOnBreak();
  }
}
