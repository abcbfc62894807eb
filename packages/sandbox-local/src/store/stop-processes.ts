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

/** The same for command lines, since a process can clear its environment and macOS hides some. */
export function processMark(directory: string): string {
  return `AI_SDK_SANDBOX=${digest(directory)}`;
}

const STOP_SCRIPT = String.raw`
# Prints "<pid> <mark>" for each marked process, then "<pid> <state> <parent> <group>" for all.
list() {
  # The brackets keep the pattern from matching itself.
  mark="AI_SDK_SANDBOX[=]$TAG:*[0-9]*"
  if [ -e /proc/self/stat ]; then
    grep -aos "$mark" /proc/[0-9]*/environ /proc/[0-9]*/cmdline | sed 's,^/proc/\([0-9]*\)/[a-z]*:,\1 ,'
    cat /proc/[0-9]*/stat 2>/dev/null | sed 's/ (.*) / /' | cut -d' ' -f1-4
  else
    ps -axEww -o pid= -o command= | awk -v mark="$mark" 'match($0, mark) { print $1, substr($0, RSTART, RLENGTH) }'
    ps -ax -o pid= -o state= -o ppid= -o pgid=
  fi
}

# The marked processes, the groups that they watch or lead, and the descendants of all those.
members() {
  list | awk '
    NF == 2 { member[$1]; if (split($2, part, ":") == 2) watched[part[2]] }
    NF == 4 && $2 !~ /^Z/ { parent[$1] = $3; group[$1] = $4 }
    END {
      do {
        grew = 0
        for (pid in parent) {
          if (pid in member) continue
          if (parent[pid] in member || group[pid] in member || group[pid] in watched) { member[pid]; grew = 1 }
        }
      } while (grew)
      for (pid in member) print pid
    }'
}

for tool in awk cut grep sed; do
  command -v $tool >/dev/null || { echo "$tool is not installed" >&2; exit 1; }
done

waits=0
while pids=$(members); [ -n "$pids" ]; do
  # Some have ended since they were listed. Any that survive are caught below.
  # Stopped first, so that no parent runs on after its child's death.
  kill -STOP $pids 2>/dev/null || true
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
