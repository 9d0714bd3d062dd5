# shellcheck shell=bash
# Advice on what may have caused a failure. Each piece comes only where the evidence lets it
# be the cause. A remedy that is part of a verdict, a refusal or the jury's report is worded there.

# Advises if one of SOLVER's words, $@, was left for a shell to expand.
advise_on_expansion() {
  local word previous='' unexpanded='^(~/|\$)' before_shell_code='^-[a-z]*c$'
  for word in "$@"; do
    if [[ $word =~ $unexpanded && ! $previous =~ $before_shell_code ]]; then
      echo "No shell expands ~ or \$ inside SOLVER. Let your own shell do it," \
        "as in SOLVER=\"python3 \$HOME/mine.py\""
      return
    fi
    previous=$word
  done
}

# Says what it means to fail at this STAGE of a stress test.
describe_stage() {
  case $STAGE in
    large)
      echo "The inputs before it passed. This one has $PUZZLES puzzles."
      [ -z "$OWN_ARGS" ] ||
        echo "Its arguments differ from those of case ${TITLE%.large}," \
          "and the solver gets neither." \
          "Compare inputs/$TITLE.args with inputs/${TITLE%.large}.args."
      ;;
    closing)
      echo "Here a start equals its goal. Some judges never send this, and all else has passed."
      ;;
  esac
}

# Whether the jury has seen sign $1 in the failed run. jury/evidence.rs lists the signs.
shows() {
  [[ " $SIGNS " == *" $1 "* ]]
}

# Advises a user whose solver failed the stress test of case $1, or of no case.
advise_on_stress() {
  SIGNS=$(jury signs "$VERDICT") || return
  advise_on_verdict
  if [[ $VERDICT != OLE ]] && shows stops-early; then
    echo "If your solver does not flush after each answer," \
      "it may have got further than this report shows."
  fi
  if [ "$PASSED" -eq 0 ]; then
    advise_on_expansion "${PROGRAM[@]}"
    ! shows odd-format || advise_on_format "$1"
  fi
  if [[ $VERDICT == WA ]] && shows other-tie; then
    echo "A drawing is compared as text, so ties must go to the first of u, d, l, r."
  fi
}

# Gives the verdict's own cause.
advise_on_verdict() {
  case $VERDICT in
    RE) echo "The solver crashed, or it ended with an exit code other than 0." ;;
    OLE) echo "The solver may be printing in an endless loop." ;;
    TLE)
      if shows all-answered; then
        echo "The solver did not end in time after its last answer."
      elif is_late_on_many; then
        return # No one puzzle is to blame, and the jury has said what to try.
      elif shows unsolvable; then
        echo "On such a puzzle, a search with no parity check goes through every board," \
          "or never ends."
      else
        echo "The solver is too slow, or it never ends."
      fi
      ;;
  esac
}

# Advises a solver that may not have understood the first input of case $1, or of no case.
advise_on_format() {
  local doubt="Perhaps the format is the cause."
  [ "$VERDICT" = WA ] || doubt="A second possibility is the format."
  if [ -n "$1" ]; then
    echo "$doubt This input is the case itself: is $1 the case for your judge?"
  else
    echo "$doubt This feeds two grids, the start and the goal;" \
      "--stress NAME feeds a judge's format."
  fi
  [ -s "$SCRATCH/stdout" ] || echo "The solver must also read stdin and write stdout, not files."
}

# Advises on the use of the files that a failure left. It follows `advise_on_stress`.
advise_on_kept_files() {
  if shows other-paths; then
    echo "Other paths may be right too," \
      "so check a fix by running the stress test again, not by diff."
  fi
}
