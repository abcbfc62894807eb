/** Starts the world's queue, which picks up the runs that an earlier server left unfinished. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === 'nodejs') {
    const { getWorld } = await import('workflow/runtime');
    await (await getWorld()).start?.();
  }
}
