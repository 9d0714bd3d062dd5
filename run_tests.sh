#!/usr/bin/env bash
# Judges the solver on the sample cases. Needs only bash 3.2 and POSIX tools.
set -u

usage() {
  cat <<'TEXT'
Usage: [SOLVER=PATH] [TIME_LIMIT=SECONDS] run_tests.sh [NAME]...

Runs the named cases, or all of them. A case is inputs/NAME.in and
expected/NAME.out, with optional arguments in inputs/NAME.args.

  SOLVER      a program to judge in place of this one, which is then not built
  TIME_LIMIT  seconds for each case, 2 by default
TEXT
}

die() {
  printf 'run_tests.sh: %s\n' "$1" >&2
  exit 2
}

# Copies stdin without what editors vary: a BOM, CRs, trailing spaces, the last newline.
tidy() {
  LC_ALL=C awk 'NR == 1 { sub("^\357\273\277", "") } { sub(/[ \t\r]+$/, ""); print }'
}

# Copies the start of stdin, indented.
excerpt() {
  LC_ALL=C awk 'NR > 20 { print "    ..."; exit } { print "    " substr($0, 1, 200) }'
}

# Sets `command` to the solver and the arguments in file $1, if there is one.
# xargs splits them, so quotes work and nothing is expanded.
read_command() {
  local word
  command=("$solver")
  [ -e "$1" ] || return 0
  tidy <"$1" | xargs printf '%s\0' "$solver" >"$scratch/command" || return 1
  [ -s "$scratch/command" ] || return 0
  command=()
  while IFS= read -r -d '' word; do command+=("$word"); done <"$scratch/command"
}

# Ends the solver, its timer and whatever they started.
stop_jobs() {
  local group
  for group in $groups; do
    kill -KILL -- "-$group"
    wait "$group"
  done
  groups=
} 2>/dev/null

# Runs `command` on file $1. Leaves the file `late` if time ran out.
run_timed() {
  local pid code
  rm -f "$scratch/late"
  set -m # Each job gets a process group, which can be killed as a whole.
  "${command[@]}" <"$1" >"$scratch/stdout" 2>"$scratch/stderr" &
  pid=$!
  (sleep "$limit" && : >"$scratch/late" && kill -KILL -- "-$pid") </dev/null >/dev/null &
  groups="$! $pid"
  set +m
  wait "$pid"
  code=$?
  stop_jobs
  return "$code"
} 2>/dev/null

# Prints the verdict on case $1, and succeeds if that is AC.
judge() {
  local name=$1 input="$root/inputs/$1.in" expected="$root/expected/$1.out" code
  if [ ! -f "$input" ]; then
    echo "ERR $name: there is no inputs/$name.in"
  elif [ ! -f "$expected" ]; then
    echo "ERR $name: there is no expected/$name.out"
  elif ! read_command "$root/inputs/$name.args"; then
    echo "ERR $name: cannot read inputs/$name.args; check its quotes"
  else
    run_timed "$input"
    code=$?
    if [ -e "$scratch/late" ]; then
      echo "TLE $name: over $limit s"
    elif [ "$code" -ne 0 ]; then
      echo "RE  $name: exit code $code"
      excerpt <"$scratch/stderr"
    else
      compare "$name" "$expected"
      return
    fi
  fi
  return 1
}

# Prints AC or WA for case $1, whose answer is in file $2.
compare() {
  tidy <"$2" >"$scratch/expected"
  tidy <"$scratch/stdout" >"$scratch/actual"
  if cmp -s "$scratch/expected" "$scratch/actual"; then
    echo "AC  $1"
  else
    echo "WA  $1: - expected, + actual"
    diff -a -u "$scratch/expected" "$scratch/actual" | tail -n +3 | excerpt
    return 1
  fi
}

case ${1-} in -h | --help) usage && exit ;; esac

root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd) || exit 2
limit=${TIME_LIMIT:-2}
number='^[0-9]*\.?[0-9]+$'
[[ $limit =~ $number && $limit == *[1-9]* ]] ||
  die "TIME_LIMIT must be a positive number of seconds, not '$limit'"

solver=${SOLVER-}
if [ -z "$solver" ]; then
  target=${CARGO_TARGET_DIR:-$root/target}
  cargo build --release --quiet --manifest-path "$root/Cargo.toml" --target-dir "$target" ||
    die "the build failed"
  solver=$target/release/eight-puzzle
fi
[[ $solver == /* ]] || solver=$PWD/$solver
[[ -f $solver && -x $solver ]] || die "'$solver' is not an executable file"

scratch=$(mktemp -d "${TMPDIR:-/tmp}/eight-puzzle.XXXXXX") || exit 2
groups=
trap 'stop_jobs; rm -rf "$scratch"' EXIT
trap 'exit 130' INT
trap 'exit 143' TERM

shopt -s nullglob
[ $# -gt 0 ] || set -- "$root"/inputs/*.in
[ $# -gt 0 ] || echo "No case to run: there is no inputs/NAME.in"

passed=0
failed=0
for path in ${1+"$@"}; do
  name=${path##*/}
  if judge "${name%.in}"; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
