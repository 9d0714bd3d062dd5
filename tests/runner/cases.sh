# shellcheck shell=bash
# Finding a case, and reading its arguments.
# shellcheck disable=SC2034 # The callers read REASON.

NOT_A_CASE="that is not the input of a case; add it as inputs/NAME.in, with expected/NAME.out"

# Sets NAME to the case that $1 stands for: NAME itself, or a path to its input. Fails
# on a path to anything else, where a verdict on the case would be on the wrong input.
name_case() {
  local input
  NAME=${1##*/}
  NAME=${NAME%.in}
  input=$CASES/inputs/$NAME.in
  if [[ $1 == "$NAME" || ! -f $input ]]; then
    return 0 # That a case is missing is for the caller to say.
  elif [ -e "$1" ]; then
    [ "$1" -ef "$input" ] || cmp -s -- "$1" "$input"
  else
    [[ $1 == "$NAME.in" || $1.in -ef $input || $CASES/${1%.in}.in -ef $input ]]
  fi
}

# Ends the run with problem $1 and the names of the cases.
die_with_cases() {
  local path message="$1. The cases are:"
  shopt -s nullglob
  for path in "$CASES"/inputs/*.in; do
    name_case "$path"
    message+=$'\n'"  $NAME"
  done
  die "$message"
}

# Sets NAME to the case that $1 stands for, or ends the run.
require_case() {
  name_case "$1" || die "$1: $NOT_A_CASE"
  [ -f "$CASES/inputs/$NAME.in" ] || die_with_cases "there is no case '$1'"
}

# Sets WORDS and SCRATCH/input for case NAME, or sets REASON for a broken case and fails.
open_case() {
  WORDS=()
  if [ ! -f "$CASES/inputs/$NAME.in" ]; then
    REASON="there is no inputs/$NAME.in"
  elif [ ! -f "$CASES/expected/$NAME.out" ]; then
    REASON="there is no expected/$NAME.out"
  elif [ -e "$CASES/inputs/$NAME.args" ] && ! split_words "$CASES/inputs/$NAME.args"; then
    REASON="cannot read inputs/$NAME.args; check its quotes, and that it is UTF-8"
  elif ! cat "$CASES/inputs/$NAME.in" >"$SCRATCH/input"; then
    REASON="cannot copy inputs/$NAME.in; check that file and the disk"
  else
    return 0
  fi
  return 1
}
