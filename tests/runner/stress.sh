# shellcheck shell=bash
# run_tests.sh --stress: a solver against ours, on inputs that the jury makes.

CASE_COUNT=200   # Puzzles, by default, in the format of a case.
GRIDS_COUNT=1000 # The same with no case.

stress() {
  local arg wanted='' count='' convention='' number='^0*([1-9][0-9]{0,5}|1000000)$'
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
    load_case
    plan_case "${count:-$CASE_COUNT}" "case $NAME cannot serve as a pattern"
  else
    # shellcheck disable=SC2034 # jury.sh passes it on.
    WORDS=(${convention:+"$convention"})
    plan_grids "${count:-$GRIDS_COUNT}"
  fi
  judge_plan "${wanted:+$NAME}"
}
