import type { OpenChannel } from '../shell/channel.ts';
import { runScript } from '../shell/spawn-command.ts';
import { digest } from './digest.ts';

/**
 * The variable that marks a sandbox's processes. Unlike a parent or a process group, it survives
 * detaching, and any later host process can work it out.
 */
export function processTag(directory: string): Record<string, string> {
  return { AI_SDK_SANDBOX: digest(directory) };
}

const STOP_SCRIPT = String.raw`
# Prints "<pid>" for each marked process, then "<pid> <parent>" for every process.
list() {
  if [ -e /proc/self/environ ]; then
    grep -ls "AI_SDK_SANDBOX=$TAG" /proc/[0-9]*/environ | cut -d/ -f3
    grep -s '^PPid:' /proc/[0-9]*/status | tr -c '0-9\n' ' '
  else
    ps -axEww -o pid= -o command= | awk '$0 ~ "AI_SDK_SANDBOX=" ENVIRON["TAG"] { print $1 }'
    ps -ax -o pid= -o ppid=
  fi
}

# Descendants count too, since a child may have been given an empty environment.
members() {
  list | awk '
    NF == 1 { member[$1] }
    NF == 2 { parent[$1] = $2 }
    END {
      do {
        grew = 0
        for (pid in parent) if (!(pid in member) && parent[pid] in member) { member[pid]; grew = 1 }
      } while (grew)
      for (pid in member) print pid
    }'
}

for tool in awk cut grep tr; do
  command -v $tool >/dev/null || { echo "$tool is not installed" >&2; exit 1; }
done

waits=0
while pids=$(members); [ -n "$pids" ]; do
  # Some have ended since they were listed. Any that survive are caught below.
  kill -9 $pids 2>/dev/null || true
  for pid in $pids; do
    while [ -e /proc/$pid/cwd ]; do
      [ $((waits += 1)) -le 1000 ] || { echo "process $pid does not end" >&2; exit 1; }
      sleep 0.01
    done
  done
  [ $((waits += 1)) -le 1000 ] || { echo "processes keep appearing:" $pids >&2; exit 1; }
done
`;

/** Kills what was started in the sandbox stored in `directory`, whoever started it. */
export async function stopProcesses(host: OpenChannel, directory: string): Promise<void> {
  await runScript(host, {
    action: `stop the sandbox in ${directory}`,
    command: STOP_SCRIPT,
    env: { TAG: digest(directory) },
  });
}
