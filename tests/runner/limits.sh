# shellcheck shell=bash
# Running a program within limits of time and output, and cleaning up after it.

SPARE_MIB=16    # Output past the size of the expected file.
STDERR_MIB=16   # The rest is dropped, so a chatty solver can still pass.
GRACE_SECONDS=1 # For a filter such as tee to pass on the output of a program that has ended.

# Checks the tools, and sets LIMIT in seconds and SCRATCH, a folder that goes on exit.
prepare() {
  local tool number='^[0-9]*\.?[0-9]+$'
  LIMIT=${TIME_LIMIT:-2}
  [[ $LIMIT =~ $number && $LIMIT == *[1-9]* ]] ||
    die "TIME_LIMIT must be a positive number of seconds, not '$LIMIT'"
  for tool in awk cat cmp mktemp sleep wc; do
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

# Prints the program and its descendants. Any of them may lead a process group of its own,
# as a tool such as timeout does.
group_leaders() {
  local program
  read -r program <"$SCRATCH/pid" || return
  [ -s "$SCRATCH/code" ] || descendants "$program" # Later, its children have another parent.
  echo "$program"
}

# Sends signal $1 to those groups, and then to the one that the program was started in,
# $2: -GROUP, or 0 for our own.
#
# Nothing in that group may use $(...). If the program sent SIGHUP to its group, bash would
# pass it on from there to the script and its caller.
signal_program() {
  local pid groups=()
  group_leaders | {
    while read -r pid; do groups+=("-$pid"); done
    kill "-$1" -- ${groups[0]+"${groups[@]}"} "$2"
  }
}

# Ends the program, its timer and whatever they started.
stop_jobs() {
  [ -z "$timer" ] || { kill -KILL -- "-$timer"; wait "$timer"; }
  [ -z "$job" ] || { signal_program KILL "-$job"; wait "$job"; }
  job='' timer=''
} 2>/dev/null

# Adds line $2 to file $1 in SCRATCH. If the disk is full, it empties SCRATCH/intact, which
# needs no room. Otherwise a kill of our own would pass for a crash.
record() {
  echo "$2" >>"$SCRATCH/$1" || : >"$SCRATCH/intact"
}

# Records why a run is cut short, and kills it. $2 is its group.
cut_short() {
  record ending "$1"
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

# Copies stdin to file $1, and fails once that is a little over $2 bytes. A reader is killed
# with the program, so it must hold nothing back. A plain cat is the one tool that does so
# in every common toolset. If the system refuses the limit, the time limit bounds the file.
keep() (
  trap '' XFSZ
  ulimit -f "$(($2 / 1024 + 1))"
  exec cat >"$1"
)

# Stops the run if stdout cannot be kept to its end. `run_limited` tells if that is an OLE.
keep_stdout() {
  if ! keep "$SCRATCH/stdout" "$1" || read -r -n 1 -d '' _; then
    cut_short ERR 0
  fi
}

# Notes in SCRATCH/dropped if stderr cannot be kept to its end.
keep_stderr() {
  keep "$SCRATCH/stderr" "$((STDERR_MIB << 20))" && return
  record dropped stderr
  cat >/dev/null
}

# Runs command $2... in a process group with the readers of its output, which keep $1 bytes.
# The readers end when no process holds their pipes. If one still does a moment after
# the command is done, SIGALRM ends it; the readers ignore that signal.
run_with_readers() {
  local bytes=$1 code TIMEFORMAT=%3R
  shift
  set +m
  trap '' ALRM
  {
    {
      {
        time {
          (trap - ALRM INT QUIT && exec "$@") <"$SCRATCH/input" 2>&1 >&3 3>&- &
          record pid "$!"
          wait "$!"
          record code "$?"
        } 2>/dev/null
      } 2>"$SCRATCH/seconds"
      (sleep "$GRACE_SECONDS"; signal_program ALRM 0) >/dev/null 3>&- &
      [ -z "${METER[0]-}" ] || exec "${METER[@]}" >"$SCRATCH/memory"
    } | keep_stderr
  } 3>&1 | keep_stdout "$bytes" && read -r code <"$SCRATCH/code" && record ending "$code"
}

# Makes the ENDING an OLE if the output is over $1 bytes, however the run has ended.
check_size() {
  local size
  size=$(wc -c <"$SCRATCH/stdout")
  if [[ $size != *[0-9] ]]; then
    ENDING=ERR
  elif [ "$size" -gt "$1" ]; then
    ENDING=OLE
    # Where no limit held, there may be gigabytes, which a report must not read.
    head -c "$1" "$SCRATCH/stdout" >"$SCRATCH/start" && mv "$SCRATCH/start" "$SCRATCH/stdout"
  fi
}

# Runs command $2... on SCRATCH/input, expecting about as much output as is in file $1.
# Sets ENDING to the command's exit code, TLE or OLE. Anything else means a failed step.
# shellcheck disable=SC2034 # verdict.sh reads ENDING.
run_limited() {
  local size most file failed
  ENDING=ERR
  size=$(wc -c <"$1") && [[ $size == *[0-9] ]] || return
  most=$((size + (SPARE_MIB << 20)))
  for file in ending pid code stdout stderr dropped; do : >"$SCRATCH/$file" || return; done
  echo yes >"$SCRATCH/intact" || return
  shift
  set -m # Each job gets a process group, which can be killed as a whole.
  run_with_readers "$most" "$@" </dev/null >/dev/null &
  job=$!
  stop_when_late "$job" </dev/null >/dev/null &
  timer=$!
  set +m
  wait "$job"
  failed=$?
  if [ ! -s "$SCRATCH/intact" ]; then
    ENDING=ERR
  elif [ -s "$SCRATCH/ending" ]; then
    read -r ENDING <"$SCRATCH/ending" # The first counts: the timer goes on during a Ctrl-Z.
  elif [ "$failed" -gt 128 ]; then
    ENDING=$failed # The command signalled its whole process group.
  fi
  stop_jobs
  check_size "$most"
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
