# shellcheck shell=bash
# run_tests.sh --stress: a solver against ours, on inputs that the jury makes.

CASE_COUNT=200   # Puzzles, by default, in the format of a case.
GRIDS_COUNT=1000 # The same with no case.

# Replaces the line of progress with $1, if a terminal is watching.
progress() {
  [ ! -t 2 ] || printf '\r\033[K%s' "$1" >&2
}

# Runs command $1 of the jury with value $2, for the case whose arguments are in WORDS.
jury() {
  "$JURY" "$SCRATCH" "$1" "$2" ${WORDS[0]+"${WORDS[@]}"}
}

# Writes SCRATCH/input and SCRATCH/answer for line $1 of the plan.
fill() {
  local reason
  reason=$(jury fill - <<<"$1") || die "cannot set up an input: $reason"
}

# Has the jury look into a WA of `compare`: other moves may reach the goal too. It may
# change VERDICT and REASON, add to LONGER, and set WRONG to the puzzle at fault.
review() {
  local ruling accepted='^AC ([0-9]+)$' wrong='^WA ([0-9]+|all) (.*)$'
  WRONG=all
  [[ $VERDICT == WA && -z $REASON ]] || return 0
  ruling=$(jury check "$SCRATCH/actual")
  if [[ $ruling =~ $accepted ]]; then
    VERDICT=AC LONGER=$((LONGER + BASH_REMATCH[1]))
  elif [[ $ruling =~ $wrong ]]; then
    WRONG=${BASH_REMATCH[1]} REASON=${BASH_REMATCH[2]}
  else
    VERDICT=ERR REASON="cannot check the output: $ruling"
  fi
}

# Gives the jury the input of case NAME.
take_case() {
  cat "$CASES/inputs/$NAME.in" >"$SCRATCH/case" || die "cannot read inputs/$NAME.in"
}

# Plans $1 puzzles in the format of that case. If it cannot serve, says $2 and why.
plan_case() {
  local boards
  jury rounds "$1" >"$SCRATCH/plan" || die "$2: $(cat "$SCRATCH/plan")"
  # If the case's arguments do not give its answers, right solvers would be called wrong.
  { read -r _ && read -r boards; } <"$SCRATCH/plan" || die "cannot make the puzzles"
  fill "$boards"
  compare "$SCRATCH/answer" "$CASES/expected/$NAME.out"
  LONGER=0
  review
  [ "$VERDICT" != ERR ] || die "$2: $REASON"
  [ "$VERDICT" = AC ] ||
    die "$2: our solver does not print expected/$NAME.out; check that and inputs/$NAME.args"
}

# Plans $1 puzzles, each as two grids.
plan_grids() {
  printf '%s\n' '1 2 3' '4 5 6' '7 8 0' '1 2 3' '4 5 6' '7 8 0' >"$SCRATCH/case" ||
    die "cannot write to $SCRATCH"
  jury shortest-first "$1" >"$SCRATCH/plan" || die "cannot make the puzzles"
}

# Copies file $1, and ends its last line if it does not.
show_file() {
  cat "$1"
  [ -z "$(tail -c 1 "$1")" ] || echo
}

# Shows the failure on the input that $1 names.
show_failure() {
  print_verdict "$1"
  echo "Input:"
  show_file "$SCRATCH/input"
  echo "Expected:"
  excerpt <"$SCRATCH/answer"
  echo "Actual:"
  if [ -s "$SCRATCH/stdout" ]; then excerpt <"$SCRATCH/stdout"; else echo "    (nothing)"; fi
  jury explain "$WRONG"
}

# Judges PROGRAM on the plan, up to the first failure. Function $1 has the last word on
# each verdict, and $2 is said if the very first input fails.
judge_plan() {
  local last_word=$1 advice=$2 count size passed boards title summary
  LONGER=0 WRONG=all
  {
    read -r count size <&4 && [ "$count" -gt 0 ] && [ "$size" -gt 0 ] || die "cannot read the plan"
    for ((passed = 0; passed < count; passed += size)); do
      title="puzzle $((passed + 1)) of $count"
      [ "$size" -eq 1 ] || title="puzzles $((passed + 1)) to $((passed + size)) of $count"
      progress "$title"
      read -r boards <&4 || die "cannot read the plan"
      fill "$boards"
      assess "$SCRATCH/input" "$SCRATCH/answer" "${PROGRAM[@]}" 4<&-
      "$last_word"
      [ "$VERDICT" = AC ] || break
    done
  } 4<"$SCRATCH/plan" || return
  progress ""
  summary="$passed passed, 0 failed"
  if [ "$VERDICT" != AC ]; then
    show_failure "$title"
    [[ $passed -gt 0 || -z $advice ]] || echo "$advice"
    summary="$passed passed, 1 failed"
  fi
  [ "$LONGER" -eq 0 ] || summary+="; $LONGER longer than the shortest path"
  echo "$summary"
  [ "$VERDICT" = AC ]
}

stress() {
  local arg wanted='' count='' convention='' number='^0*([1-9][0-9]{0,5}|1000000)$' advice
  local forms="--stress takes a case's NAME or --count-initial, and a COUNT from 1 to 1000000"
  for arg in ${1+"$@"}; do
    if [[ $arg == --count-initial && -z $wanted ]]; then
      convention=$arg
    elif [[ -z $count && $arg =~ $number ]]; then
      count=${BASH_REMATCH[1]}
    elif [[ -z $wanted$convention && $arg == *[!0-9]* && $arg != -* ]]; then
      wanted=$arg
    else
      die "$forms, not '$arg'"
    fi
  done
  if [ -n "$wanted" ]; then
    require_case "$wanted"
  elif [[ -n $count && -f $CASES/inputs/$count.in ]]; then
    echo "run_tests.sh: $count is taken as COUNT; for that case, write --stress $count.in" >&2
  fi
  [ -n "${SOLVER-}" ] || die "--stress needs a solver to check, as in SOLVER='python3 mine.py'"

  prepare
  find_solver
  build_jury
  if [ -n "$wanted" ]; then
    open_case || die "cannot use case $NAME: $REASON"
    take_case
    plan_case "${count:-$CASE_COUNT}" "case $NAME cannot serve as a pattern"
    advice="This input is the case itself, so the format may be the cause:"
    advice+=" is $NAME the case for your judge?"
  else
    WORDS=(${convention:+"$convention"})
    plan_grids "${count:-$GRIDS_COUNT}"
    advice="This feeds two grids, the start and the goal. If your solver reads a judge's format,"
    advice+=" --stress NAME feeds that."
  fi
  judge_plan review "$advice"
}
