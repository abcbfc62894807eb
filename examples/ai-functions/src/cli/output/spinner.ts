import createSpinner from 'yocto-spinner';

/** Shows `label` and the elapsed time on stderr while `work` runs. A log gets two plain lines. */
export async function withSpinner<T>(label: string, work: () => Promise<T>): Promise<T> {
  const start = performance.now();
  const elapsed = (): string => `${Math.round((performance.now() - start) / 1000)}s`;
  // Its own signal handlers would exit before the sandbox has been stopped.
  const spinner = createSpinner({ text: label, handleSignals: false });
  const timer = setInterval(
    () => spinner.isSpinning && (spinner.text = `${label} ${elapsed()}`),
    1000,
  );
  if (process.stderr.isTTY && process.env.TERM !== 'dumb' && !('CI' in process.env))
    spinner.start();
  else process.stderr.write(`${label}\n`);

  const result = await work().finally(() => {
    clearInterval(timer);
    spinner.stop();
  });
  process.stderr.write(`Ready in ${elapsed()}.\n`);
  return result;
}
