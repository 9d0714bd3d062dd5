# shellcheck shell=bash
# run_tests.sh [NAME]...: the sample cases.

# Sets NAME to the case that $1 stands for: NAME itself, or a path to NAME.in.
name_case() {
  NAME=${1##*/}
  NAME=${NAME%.in}
}

# Sets WORDS to the arguments of case NAME, or prints ERR for a broken case and fails.
open_case() {
  WORDS=()
  if [ ! -f "$CASES/inputs/$NAME.in" ]; then
    echo "ERR $NAME: there is no inputs/$NAME.in"
  elif [ ! -f "$CASES/expected/$NAME.out" ]; then
    echo "ERR $NAME: there is no expected/$NAME.out"
  elif [ -e "$CASES/inputs/$NAME.args" ] && ! split_words "$CASES/inputs/$NAME.args"; then
    echo "ERR $NAME: cannot read inputs/$NAME.args; check its quotes, and that it is UTF-8"
  else
    return 0
  fi
  return 1
}

# Prints the verdict on PROGRAM, with arguments $@, for case NAME. Succeeds on AC.
judge_case() {
  assess "$CASES/inputs/$NAME.in" "$CASES/expected/$NAME.out" "${PROGRAM[@]}" ${1+"$@"}
  print_verdict_with_diff "$NAME"
  [ "$VERDICT" = AC ]
}

samples() {
  local path passed=0 failed=0
  prepare
  if [ -n "${SOLVER-}" ]; then find_solver; else build_solver; fi
  shopt -s nullglob
  [ $# -gt 0 ] || set -- "$CASES"/inputs/*.in
  [ $# -gt 0 ] || echo "No case to run: there is no inputs/NAME.in"
  for path in ${1+"$@"}; do
    name_case "$path"
    if open_case && judge_case ${WORDS[0]+"${WORDS[@]}"}; then
      passed=$((passed + 1))
    else
      failed=$((failed + 1))
    fi
  done
  echo "$passed passed, $failed failed"
  [ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
}
