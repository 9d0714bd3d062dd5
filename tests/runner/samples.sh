# shellcheck shell=bash
# run_tests.sh [--with-args] [NAME]...: the sample cases.

WITH_ARGS='' # Whether PROGRAM gets the options of a case.

# Prints the verdict on PROGRAM for case NAME. Succeeds on AC.
judge_case() {
  [ -z "$WITH_ARGS" ] || set -- ${WORDS[0]+"${WORDS[@]}"}
  assess "$CASES/expected/$NAME.out" "${PROGRAM[@]}" ${1+"$@"}
  print_verdict_with_diff "$NAME"
  show_stderr "$NAME"
  # Where no diff has shown stdout. The JVM reports errors there.
  if [[ $VERDICT =~ (WA|RE|TLE|OLE) && -z $WRONG_LINE && -s $SCRATCH/stdout ]]; then
    echo "    (on stdout)"
    excerpt 10 <"$SCRATCH/stdout"
  fi
  [ "$VERDICT" = AC ]
}

# Prints the verdict on PROGRAM for the case that $1 stands for, after $2 others.
# Succeeds on AC.
judge_sample() {
  if ! name_case "$1"; then
    echo "ERR $1: $NOT_A_CASE"
    return 1
  fi
  open_case || { echo "ERR $NAME: $REASON" && return 1; }
  if judge_case; then
    [ -n "${SOLVER-}" ] && hold_warning it && keep_warning "$NAME"
    return 0
  fi
  if [[ -n ${SOLVER-} && $VERDICT != ERR && $2 -eq 0 ]]; then
    advise_on_expansion "${PROGRAM[@]}" | display
  fi
  return 1
}

samples() {
  local path paths=() passed=0 failed=0
  for path in ${1+"$@"}; do
    if [ "$path" = --with-args ]; then
      WITH_ARGS=yes
    elif [[ $path == -* && ! -f $CASES/inputs/${path%.in}.in ]]; then
      die "a run of the cases takes only NAMEs and --with-args, not '$path'; see --help"
    else
      paths+=("$path")
    fi
  done
  prepare
  if [ -n "${SOLVER-}" ]; then find_solver; else WITH_ARGS=yes && build_solver; fi
  shopt -s nullglob
  [ -n "${paths[0]+one}" ] || paths=("$CASES"/inputs/*.in)
  [ -n "${paths[0]+one}" ] || echo "No case to run: there is no inputs/NAME.in"
  for path in ${paths[0]+"${paths[@]}"}; do
    if judge_sample "$path" "$((passed + failed))"; then
      passed=$((passed + 1))
    else
      failed=$((failed + 1))
    fi
  done
  echo "$passed passed, $failed failed"
  [ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
}
