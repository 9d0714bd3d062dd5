# shellcheck shell=bash
# run_tests.sh --stress: another solver against ours, on the puzzles of puzzles.rs.

# Prints boards $1 and $2, nine digits each, as 3x3 grids.
grids() {
  local digits=$1$2 at
  for at in 0 3 6 9 12 15; do
    echo "${digits:at:1} ${digits:at+1:1} ${digits:at+2:1}" || return
  done
}

# Replaces the line of progress with $1, if a terminal is watching.
progress() {
  [ ! -t 2 ] || printf '\r\033[K%s' "$1" >&2
}

# Shows the failure on puzzle $1, whose answer is $2, and a path by our solver, $3.
show_failure() {
  print_verdict "$1"
  echo "Input:"
  cat "$SCRATCH/puzzle"
  echo "Expected:"
  echo "    $2"
  echo "Actual:"
  if [ -s "$SCRATCH/stdout" ]; then excerpt <"$SCRATCH/stdout"; else echo "    (nothing)"; fi
  if [ "$2" = -1 ]; then
    echo "There is no path: the boards differ in parity."
  else
    printf "A shortest path, by the blank's moves: "
    "$3" --moves --path <"$SCRATCH/puzzle"
  fi
}

# Judges PROGRAM on the $1 puzzles in SCRATCH, up to the first failure. $2 is our solver.
judge_puzzles() {
  local count=$1 ours=$2 number start goal answer
  for ((number = 1; number <= count; number++)); do
    progress "puzzle $number of $count"
    read -r start goal <&4 && read -r answer <&5 &&
      grids "$start" "$goal" >"$SCRATCH/puzzle" && echo "$answer" >"$SCRATCH/answer" ||
      die "cannot set up puzzle $number"
    if ! assess "$SCRATCH/puzzle" "$SCRATCH/answer" "${PROGRAM[@]}" 4<&- 5<&-; then
      progress ""
      show_failure "puzzle $number of $count" "$answer" "$ours"
      echo "$((number - 1)) passed, 1 failed"
      return 1
    fi
  done 4<"$SCRATCH/pairs" 5<"$SCRATCH/answers" || return
  progress ""
  echo "$count passed, 0 failed"
}

stress() {
  local arg count='' convention='' number='^0*([1-9][0-9]{0,5}|1000000)$' theirs ours
  for arg in ${1+"$@"}; do
    if [ "$arg" = --count-initial ]; then
      convention=$arg
    elif [[ -z $count && $arg =~ $number ]]; then
      count=${BASH_REMATCH[1]}
    else
      die "--stress takes a COUNT from 1 to 1000000 and --count-initial, not '$arg'"
    fi
  done
  count=${count:-1000}
  [ -n "${SOLVER-}" ] || die "--stress needs a solver to check, as in SOLVER='python3 mine.py'"

  prepare
  find_solver
  theirs=("${PROGRAM[@]}")
  build_alone "$PROJECT/tests/runner/puzzles.rs" --edition 2021
  "${PROGRAM[@]}" "$count" >"$SCRATCH/pairs" || die "cannot make the puzzles"
  build_solver
  ours=${PROGRAM[0]}
  # An argument that changes nothing keeps a filled-in JUDGE_ARGS from applying.
  "$ours" --unsolvable=-1 ${convention:+"$convention"} <"$SCRATCH/pairs" >"$SCRATCH/answers" ||
    die "cannot answer the puzzles"
  PROGRAM=("${theirs[@]}")
  judge_puzzles "$count" "$ours"
}
