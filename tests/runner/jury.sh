# shellcheck shell=bash
# Calls to the jury, which sets the puzzles of a stress test and looks into the answers.
# shellcheck disable=SC2034 # trial.sh reads what these set.

# Runs command $1 of the jury with value $2, for the case whose arguments are in WORDS.
jury() {
  "$JURY" "$SCRATCH" "$1" "$2" ${WORDS[0]+"${WORDS[@]}"}
}

# Has the jury look into a WA of `compare`: other moves may reach the goal too. It may
# change VERDICT and REASON, and with an AC it sets DETOURS to the number of longer paths.
review() {
  local ruling accepted='^AC ([0-9]+) (.*)$' wrong='^WA (.*)$'
  [[ $VERDICT == WA && -z $REASON ]] || return 0
  ruling=$(jury check WA)
  if [[ $ruling =~ $accepted ]]; then
    VERDICT=AC DETOURS=${BASH_REMATCH[1]} REASON=${BASH_REMATCH[2]}
  elif [[ $ruling =~ $wrong ]]; then
    REASON=${BASH_REMATCH[1]}
  else
    VERDICT=ERR REASON="cannot check the output: $ruling"
  fi
}

# Writes SCRATCH/input and SCRATCH/answer for case NAME, and sets WORDS, and PUZZLES to how
# many it has. Its arguments must give its answers, or right solvers would be called wrong.
load_case() {
  local unfit="cannot use case $NAME" expected=$CASES/expected/$NAME.out
  open_case || die "$unfit: $REASON"
  cat "$CASES/inputs/$NAME.in" >"$SCRATCH/input" || die "cannot read inputs/$NAME.in"
  PUZZLES=$(jury answer -) || die "$unfit: $PUZZLES
Check inputs/$NAME.in and inputs/$NAME.args."
  compare "$expected" "$SCRATCH/answer"
  if [ "$VERDICT" = WA ]; then # Its moves may be right too, so it is reviewed as an output.
    tidy "$expected" "$SCRATCH/actual" || die "cannot write to $SCRATCH"
    review
  fi
  [ "$VERDICT" != ERR ] || die "$unfit: $REASON"
  [ "$VERDICT" != AC ] || return 0
  compare "$expected" "$SCRATCH/answer"
  print_verdict_with_diff "$NAME" >&2
  die "$unfit: our solver does not print expected/$NAME.out; check that and inputs/$NAME.args.
If no option gives that output, see 'A new judge' in README.md."
}

# Plans $1 puzzles in the format of case NAME. If it cannot serve, says $2 and why.
plan_case() {
  cat "$CASES/inputs/$NAME.in" >"$SCRATCH/pattern" || die "cannot read inputs/$NAME.in"
  jury rounds "$1" >"$SCRATCH/plan" || die "$2: $(cat "$SCRATCH/plan")"
}

# Plans $1 puzzles, each as two grids.
plan_grids() {
  printf '%s\n' '1 2 3' '4 5 6' '7 8 0' '1 2 3' '4 5 6' '7 8 0' >"$SCRATCH/pattern" ||
    die "cannot write to $SCRATCH"
  jury shortest-first "$1" >"$SCRATCH/plan" || die "cannot make the puzzles"
}

# Writes SCRATCH/input and SCRATCH/answer for line $1 of the plan.
fill() {
  local reason
  reason=$(jury fill - <<<"$1") || die "cannot set up an input: $reason"
}
