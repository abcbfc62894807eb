// Time for tests in memory. Each process has a clock of its own, so that it can be frozen or killed.

/** Lets every promise and stream callback that is ready run. */
export const flush = () => new Promise(resolve => setImmediate(resolve));

export class FakeTime {
  now = 0;
  #timers = new Set();

  /** The `Clock` of one process. */
  createClock() {
    const schedule = (ms, action, repeats) => {
      const timer = { clock, at: this.now + ms, ms, action, repeats };
      if (!clock.isDead) this.#timers.add(timer);
      return () => void this.#timers.delete(timer);
    };
    const clock = {
      frozenUntil: 0,
      isDead: false,
      now: () => this.now,
      after: (ms, action) => schedule(ms, action, false),
      every: (ms, action) => schedule(ms, action, true),
      nextTick: () => clock.sleep(0),
      sleep: ms => new Promise(resolve => schedule(ms, resolve, false)),
      freeze: ms => void (clock.frozenUntil = Math.max(clock.frozenUntil, this.now + ms)),
      timerCount: () => [...this.#timers].filter(timer => timer.clock === clock).length,
      kill: () => {
        clock.isDead = true;
        for (const timer of this.#timers) if (timer.clock === clock) this.#timers.delete(timer);
      },
    };
    return clock;
  }

  async advance(ms) {
    const end = this.now + ms;
    await flush();
    while (await this.#fireNext(end));
    this.now = end;
  }

  /** Moves time on until `isDone`, and fails if that takes longer than `limitMs`. */
  async until(isDone, limitMs = 600_000) {
    const end = this.now + limitMs;
    await flush();
    while (!isDone()) {
      if (!(await this.#fireNext(end))) throw new Error(`Still waiting after ${limitMs} ms.`);
    }
  }

  /** The outcome of `promise`, with time moving on meanwhile. */
  async settle(promise, limitMs) {
    let isSettled = false;
    void Promise.allSettled([promise]).then(() => (isSettled = true));
    await this.until(() => isSettled, limitMs);
    return promise;
  }

  async #fireNext(end) {
    const dueAt = timer => Math.max(timer.at, timer.clock.frozenUntil);
    let next;
    for (const timer of this.#timers) if (!next || dueAt(timer) < dueAt(next)) next = timer;
    if (!next || dueAt(next) > end) return false;
    this.now = Math.max(this.now, dueAt(next));
    this.#timers.delete(next);
    if (next.repeats) this.#timers.add(Object.assign(next, { at: this.now + next.ms }));
    next.action();
    await flush();
    return true;
  }
}
