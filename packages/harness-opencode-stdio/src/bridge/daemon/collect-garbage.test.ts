import { afterEach, expect, it, vi } from 'vitest';
import { collectAfterWork } from './collect-garbage.ts';

afterEach(() => void vi.useRealTimers().unstubAllGlobals().restoreAllMocks());

it('rests when an idle daemon still holds a large value', () => {
  const gc = vi.fn();
  vi.useFakeTimers().stubGlobal('gc', gc);
  vi.spyOn(process, 'memoryUsage').mockReturnValue({ heapUsed: 60e6, external: 0 });
  const start = Date.now();
  collectAfterWork(() => Date.now() - start);
  vi.advanceTimersByTime(20_000);
  expect(gc).toHaveBeenCalled();

  gc.mockClear();
  vi.advanceTimersByTime(60_000);

  expect(gc).not.toHaveBeenCalled();
});
