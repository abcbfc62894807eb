// A browser gives all tabs together six connections to a server. If streams took them all, no page
// could load and no Stop could be sent. So a tab holds one of these locks for as long as it watches.
const SLOTS = ['stream-1', 'stream-2', 'stream-3', 'stream-4'] as const;

export async function findFreeSlot(): Promise<string | undefined> {
  const { held = [] } = await navigator.locks.query();
  return SLOTS.find(slot => held.every(({ name }) => name !== slot));
}

/** Takes another tab's slot if none is free. Gives `false` if this tab's is taken before `stream` ends. */
export async function holdSlot(stream: Promise<void>): Promise<boolean> {
  const slot = (await findFreeSlot()) ?? SLOTS[0];
  return navigator.locks
    .request(slot, { steal: true }, () => stream)
    .then(
      () => true,
      () => false,
    );
}
