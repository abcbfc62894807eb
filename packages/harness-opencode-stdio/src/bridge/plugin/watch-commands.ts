import { ChildProcess } from 'node:child_process';
import { OWNER_VARIABLE, watchGroup } from '../os/process-sweep.ts';

type Spawn = (this: ChildProcess, options: { args: string[]; detached?: boolean }) => unknown;

/** No hook tells the process id of a shell command, so this wraps the method that starts every process. */
export function watchCommands(): void {
  const owner = String(process.env[OWNER_VARIABLE]);
  const prototype = ChildProcess.prototype as unknown as { spawn: Spawn };
  const { spawn } = prototype;
  prototype.spawn = function (options) {
    const result = spawn.call(this, options);
    const isShell = options.args.includes('-c') && !options.args[0]?.endsWith('git');
    const isWatcher = options.args.at(-1)?.startsWith(OWNER_VARIABLE);
    if (options.detached && isShell && !isWatcher && this.pid !== undefined)
      watchGroup(owner, this.pid);
    return result;
  };
}
