# shellcheck shell=bash
# Calls to the jury, which looks into answers and sets the puzzles of a stress test.
# shellcheck disable=SC2034 # verdict.sh and trial.sh read what these set.

# Runs command $1 of the jury with value $2, for case NAME with the arguments in WORDS.
jury() {
  local any_path=no
  [ ! -e "$CASES/inputs/${NAME-}.any-path" ] || any_path=yes
  ANY_PATH=$any_path "$JURY" "$SCRATCH" "$1" "$2" ${WORDS[0]+"${WORDS[@]}"}
}

# Has the jury look into the files that `compare` has just found to differ. It may change
# VERDICT, REASON and WRONG_LINE, and set DETOURS to the number of longer paths.
review() {
  local LC_ALL=C ruling form='^(AC|WA) ([0-9]+) ([0-9]+) (.*)$' args=" ${WORDS[*]-} "
  [[ -n $STAGE || $args == *' --moves '* || $args == *' --count-initial '* ]] || return 0
  if ! JURY=$(build_jury && echo "$JURY"); then # A failed build ends only the subshell.
    [[ $args != *' --moves '* ]] || VERDICT=ERR REASON="cannot build the jury, which checks paths"
    return
  fi
  ruling=$(jury check WA)
  [ $? -ne 1 ] || return 0 # The jury refuses the case, so the text decides.
  [[ $ruling =~ $form ]] || { VERDICT=ERR REASON="cannot check the output: $ruling" && return; }
  VERDICT=${BASH_REMATCH[1]} WRONG_LINE=${BASH_REMATCH[2]}
  DETOURS=${BASH_REMATCH[3]} REASON=${BASH_REMATCH[4]}
  [[ $VERDICT == AC || $DETOURS -eq 0 ]] ||
    REASON+="; this case wants a shortest path
    If it is a case of your own, and its judge takes any path, create inputs/$NAME.any-path"
}

# Writes SCRATCH/input and SCRATCH/answer for case NAME, and sets WORDS, and PUZZLES to how
# many it has. Its arguments must give its answers, or right solvers would be called wrong.
load_case() {
  local unfit="cannot use case $NAME"
  open_case || die "$unfit: $REASON"
  PUZZLES=$(jury answer -) || die "$unfit: $PUZZLES
Check inputs/$NAME.in and inputs/$NAME.args."
  compare "$CASES/expected/$NAME.out" "$SCRATCH/answer"
  [ "$VERDICT" != ERR ] || die "$unfit: $REASON"
  [ "$VERDICT" != AC ] || return 0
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
