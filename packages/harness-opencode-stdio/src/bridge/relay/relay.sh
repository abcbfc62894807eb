# The process that the adapter spawns for each connection. It copies stdin to the session's daemon and
# the daemon's output to stdout. It is a shell script because a Node process for this takes 50 MB.
# daemon/relay-listener.ts is the other end, and daemon/relay-pipes.ts describes the four pipes.
#
# Usage: relay.sh <state directory> <work directory, or ''> <an observer's request, or ''>
#
# Only POSIX tools are used, and `env -0` and `mktemp`, which BusyBox and macOS have too. Variables
# begin with `relay_`, since assigning to one that the sandbox exports would change it for the agent.
relay_state=$1 relay_work=$2 relay_request=$3
relay_bell=$relay_state/@BELL@ relay_starting=$relay_state/starting

# Opening one end of a pipe waits for the other, but opening it for both never does. So in this script a
# pipe is first opened for both on descriptor 9, and then for the direction that is wanted.

# Succeeds if another process has the pipe open, since a write to a pipe that nobody reads fails.
ring() (
  [ -p "$1" ] && exec 9<>"$1" >"$1" 9>&- && echo
) 2>/dev/null

# Leaves descriptors 3 to 6 connected to a daemon that has begun to speak, or fails.
connect() {
  [ -p "$relay_bell" ] || return
  relay_pipes=$(mktemp -d "$relay_state/relays/XXXXXX") || return
  mkfifo "$relay_pipes/greeting" "$relay_pipes/up" "$relay_pipes/down" "$relay_pipes/accepted" &&
    command exec 9<>"$relay_pipes/greeting" 3>"$relay_pipes/greeting" \
      9<>"$relay_pipes/up" 4>"$relay_pipes/up" \
      9<>"$relay_pipes/down" 5<"$relay_pipes/down" \
      9<>"$relay_pipes/accepted" 6<"$relay_pipes/accepted" &&
    ring "$relay_bell" &&
    read -r relay_line <&6 &&
    command exec 9>&- &&
    (printf '%s\000' "$relay_request" && env -0 && printf '\000') >&3 &&
    # The daemon's output begins with an empty line. One that is exiting closes the pipe instead.
    read -r relay_line <&5 &&
    echo &&
    return
  exec 3>&- 4>&- 5<&- 6<&- 9>&-
  rm -rf "$relay_pipes"
  return 1
}

# A start takes two Node processes, and twenty watchers may all need one at the same moment. So a relay
# holds the pipe `starting` open during its start, and the others wait until it closes that or dies.
start() {
  if ring "$relay_starting"; then
    (exec 9<>"$relay_starting" <"$relay_starting" 9>&- && while read -r relay_line; do :; done)
    return 0
  fi
  [ ! -p "$relay_starting" ] || command exec 7<>"$relay_starting"
  node "${0%/*}/starter.mjs" "$relay_state" "$relay_work" </dev/null 7>&- || exit
  exec 7>&-
}

# This is a loop because a new daemon exits again if another observer comes and goes before we connect.
relay_rounds=0
until connect; do
  if [ $((relay_rounds += 1)) -gt 8 ]; then
    echo 'The relay could not connect to the bridge daemon.' >&2
    exit 1
  fi
  start
done

# This is not `cat`, since BusyBox's uses sendfile, which locks a pipe while it waits for input.
copy() { exec dd bs=65536 2>/dev/null; }

if [ -z "$relay_request" ]; then
  # A background command's stdin is /dev/null unless it is given another descriptor.
  command exec 9<&0
  copy <&9 >&4 3>&- 4>&- 5<&- 6<&- 9<&- &
  relay_grace=1
else
  # An observer sends nothing more. The daemon closes as soon as its answer is in the pipe, and on a slow
  # link the end of that answer needs time to leave.
  relay_grace=60
fi
exec 4>&- 9<&- </dev/null
copy <&5 3>&- 5<&- 6<&- &
relay_down=$!
exec 5<&-

# While the host reads nothing, the copy to stdout waits to write and never sees the daemon close its
# end. So this subshell ends that copy `relay_grace` seconds after the daemon has closed.
(
  trap '[ "$!" = "$relay_down" ] || kill -9 "$!"; exit' TERM
  read -r relay_line <&6
  sleep "$relay_grace" &
  wait "$!" && kill "$relay_down"
) >/dev/null 2>&1 3>&- &

wait "$relay_down"
kill "$!" 2>/dev/null
exit 0
