# shellcheck shell=bash
# Running a program within limits of time and output, and cleaning up after it.

SPARE_MIB=16       # Output past the size of the expected file.
STDERR_BYTES=16384 # The rest is dropped, so a chatty solver can still pass.
GRACE_SECONDS=1    # For a filter such as tee to pass on the output of a program that has ended.

# Checks the tools, and sets LIMIT in seconds and SCRATCH, a folder that goes on exit.
prepare() {
  local tool number='^[0-9]*\.?[0-9]+$'
  LIMIT=${TIME_LIMIT:-2}
  [[ $LIMIT =~ $number && $LIMIT == *[1-9]* ]] ||
    die "TIME_LIMIT must be a positive number of seconds, not '$LIMIT'"
  for tool in awk cat cmp dd head mktemp sleep tee wc; do
    type -P "$tool" >/dev/null || die "cannot find $tool, which judging needs"
  done
  SCRATCH=$(mktemp -d "${TMPDIR:-/tmp}/eight-puzzle.XXXXXX")
  [ -d "$SCRATCH" ] || die "cannot make a temporary folder"
  METER=()        # A command that prints the peak KiB of its process's children, if wanted.
  job='' timer='' # The process groups of the run that is under way.
  trap 'stop_jobs; rm -rf "$SCRATCH"' EXIT
  trap 'exit 129' HUP
  trap 'exit 130' INT
  trap 'exit 143' TERM
}

# Prints the processes that descend from process $1, where there is a ps to ask.
descendants() {
  ps -A -o pid= -o ppid= | awk -v root="$1" '
    { parent[$1] = $2 }
    END {
      for (pid in parent) {
        for (up = parent[pid]; up != root && up in parent && up > 1;) up = parent[up]
        if (up == root) print pid
      }
    }'
}

# Sends signal $1 to the program's process group, $2: -GROUP, or 0 for our own. A tool
# such as timeout leaves that group for one that bears its own number, so the signal
# first goes to any group that the program or a descendant leads.
signal_program() {
  local program pid groups=()
  if read -r program <"$SCRATCH/pid"; then
    if [ ! -s "$SCRATCH/code" ]; then # Once it has ended, its children have another parent.
      for pid in $(descendants "$program"); do groups+=("-$pid"); done
    fi
    groups+=("-$program")
  fi
  kill "-$1" -- ${groups[0]+"${groups[@]}"} "$2"
}

# Ends the program, its timer and whatever they started.
stop_jobs() {
  [ -z "$timer" ] || { kill -KILL -- "-$timer"; wait "$timer"; }
  [ -z "$job" ] || { signal_program KILL "-$job"; wait "$job"; }
  job='' timer=''
} 2>/dev/null

# Records in SCRATCH/stopped why a run is cut short, and kills it. $2 is its group.
cut_short() {
  echo "$1" >>"$SCRATCH/stopped"
  signal_program KILL "$2"
}

# Stops process group $1 when time is up.
stop_when_late() {
  sleep "$LIMIT" || cut_short ERR "-$1"
  if [ -s "$SCRATCH/code" ]; then # The program was in time, so only what it left must go.
    signal_program ALRM "-$1"
    sleep "$GRACE_SECONDS"
  fi
  cut_short TLE "-$1"
}

# Reads stdin, and stops the run when that is over $1 bytes.
limit_output() {
  local size
  if ! size=$(head -c "$(($1 + 1))" | wc -c); then
    cut_short ERR 0
  elif [ "$size" -gt "$1" ]; then
    cut_short OLE 0
  fi
}

# Keeps stdin in SCRATCH/stdout, within a limit of $1 bytes. The readers are killed with
# the program, so they must hold nothing back: tee and dd write at once, unlike head.
keep_stdout() {
  if ! tee "$SCRATCH/stdout" | limit_output "$1"; then
    cut_short ERR 0
  elif read -r -n 1 -d '' _; then # tee stopped short of the end.
    cut_short ERR 0
  fi
}

keep_stderr() {
  dd bs=1 count="$STDERR_BYTES" >"$SCRATCH/stderr" && cat >/dev/null
}

# Runs command $3... on file $1, in a process group with the readers of its output.
# The readers end when no process holds their pipes. If one still does a moment after
# the command is done, SIGALRM ends it; the readers ignore that signal.
run_with_readers() {
  local input=$1 bytes=$2 TIMEFORMAT=%3R
  shift 2
  set +m
  trap '' ALRM
  {
    {
      {
        time {
          (trap - ALRM INT QUIT && exec "$@") <"$input" 2>&1 >&3 3>&- &
          echo "$!" >"$SCRATCH/pid"
          wait "$!"
          echo "$?" >"$SCRATCH/code"
        } 2>/dev/null
      } 2>"$SCRATCH/seconds"
      (sleep "$GRACE_SECONDS"; signal_program ALRM 0) >/dev/null 3>&- &
      [ -z "${METER[0]-}" ] || exec "${METER[@]}" >"$SCRATCH/memory"
    } | keep_stderr
  } 3>&1 | keep_stdout "$bytes"
}

# Runs command $3... on file $1, expecting about as much output as is in file $2.
# Sets ENDING to the command's exit code, TLE or OLE. Anything else means a failed step.
# shellcheck disable=SC2034 # verdict.sh reads ENDING.
run_limited() {
  local input=$1 size failed
  ENDING=ERR
  size=$(wc -c <"$2") && [[ $size == *[0-9] ]] || return
  : >"$SCRATCH/stopped" && : >"$SCRATCH/pid" && : >"$SCRATCH/code" || return
  : >"$SCRATCH/stdout" && : >"$SCRATCH/stderr" || return
  shift 2
  set -m # Each job gets a process group, which can be killed as a whole.
  run_with_readers "$input" "$((size + (SPARE_MIB << 20)))" "$@" </dev/null >/dev/null &
  job=$!
  stop_when_late "$job" </dev/null >/dev/null &
  timer=$!
  set +m
  wait "$job"
  failed=$?
  if [ -s "$SCRATCH/stopped" ]; then
    read -r ENDING <"$SCRATCH/stopped"
  elif [ "$failed" -eq 0 ]; then
    read -r ENDING <"$SCRATCH/code"
  elif [ "$failed" -gt 128 ]; then
    ENDING=$failed # The command signalled its whole process group.
  fi
  stop_jobs
} 2>/dev/null

# Sets MILLISECONDS and KIB, the peak memory, for a run that has ended by itself under a
# METER. KIB is 0 on a system that does not tell.
# shellcheck disable=SC2034 # trial.sh reads them.
read_costs() {
  local seconds
  read -r seconds <"$SCRATCH/seconds" || die "cannot read the time of a run"
  read -r KIB <"$SCRATCH/memory" || die "cannot read the memory of a run"
  MILLISECONDS=$((10#${seconds//[!0-9]/})) # Without the point, which may be a comma.
}
