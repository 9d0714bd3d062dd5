# shellcheck shell=bash
# The course of a stress test: each input of the plan in turn, and the report.
# shellcheck disable=SC2034 # advice.sh and limits.sh read what this sets.

FEW_PUZZLES=10 # An input with more is a large one, whatever its case is called.
STAGE=''       # Where a stress test has got to.

# Replaces the line of progress with $1, if a terminal is watching.
progress() {
  [ ! -t 2 ] || printf '\r\033[K%s' "$1" >&2
}

# Judges PROGRAM on SCRATCH/input, which TITLE names and which has $1 puzzles.
# Succeeds on AC, and then adds it to the totals.
try_input() {
  local DETOURS=0
  progress "$TITLE"
  assess "$SCRATCH/answer" "${PROGRAM[@]}" 4<&-
  [ "$VERDICT" = AC ] || return 1
  hold_warning "$TITLE"
  PASSED=$((PASSED + $1)) LONGER=$((LONGER + DETOURS))
  read_costs
  SLOWEST=$((MILLISECONDS > SLOWEST ? MILLISECONDS : SLOWEST)) PEAK=$((KIB > PEAK ? KIB : PEAK))
}

# Tries the puzzles after number $1, up to number $2, from the plan on descriptor 4.
try_drawn() {
  local before boards
  for ((before = $1; before < $2; before += SIZE)); do
    TITLE="puzzle $((before + 1)) of $COUNT"
    [ "$SIZE" -eq 1 ] || TITLE="puzzles $((before + 1)) to $((before + SIZE)) of $COUNT"
    read -r boards <&4 || die "cannot read the plan"
    fill "$boards"
    try_input "$SIZE" || return
  done
}

# Tries the drawn puzzles, then case $1 if there is one, and last the starts that equal
# their goals. OWN_ARGS is set if case $1 has other arguments.
try_all() {
  local large=$1 early case_words
  read -r COUNT SIZE early <&4
  [[ $COUNT -gt 0 && $SIZE -gt 0 ]] || die "cannot read the plan"
  [[ -n $large && -f $CASES/inputs/$large.in ]] || large=''
  # A broken large case ends the run before any solver is tried.
  [ -z "$large" ] || (NAME=$large load_case) || exit
  STAGE=drawn
  try_drawn 0 "$early" || return
  if [ -n "$large" ]; then
    progress ""
    case_words=(${WORDS[0]+"${WORDS[@]}"})
    NAME=$large load_case
    STAGE=large TITLE=$large OWN_ARGS=''
    [ "${WORDS[*]-}" = "${case_words[*]-}" ] || OWN_ARGS=yes
    try_input "$PUZZLES" || return
    WORDS=(${case_words[0]+"${case_words[@]}"})
  fi
  STAGE=closing
  try_drawn "$early" "$COUNT"
}

# Keeps the failing input and our answer under name $1, or fails.
keep_failure() {
  keep_file answer "stress/$1.out" && keep_file input "stress/$1.in" &&
    echo "The input is in $KEPT, and our answer in $1.out beside it."
}

# Whether time ran out on an input so large that no one puzzle need be the cause.
is_late_on_many() {
  [[ $VERDICT == TLE && ($STAGE == large || $SIZE -gt $FEW_PUZZLES) ]]
}

# Shows and keeps the failure on case $1, or on no case. Advice is for a user's solver.
show_failure() {
  SIGNS=''
  print_verdict "$TITLE"
  show_stderr "$KEPT_AS"
  keep_warning "$KEPT_AS.earlier"
  if [ "$VERDICT" != ERR ]; then # That says nothing about the solver.
    describe_stage
    tidy "$SCRATCH/stdout" "$SCRATCH/actual" keep-bom || cat "$SCRATCH/stdout" >"$SCRATCH/actual"
    if is_late_on_many; then jury arrivals TLE; else jury explain "$VERDICT"; fi
    [ -z "$SOLVER" ] || advise_on_stress "$1"
  fi
  keep_failure "$KEPT_AS" && advise_on_kept_files
}

# Shows the most time and memory that an input took.
show_costs() {
  local tenths=$((PEAK * 10 / 1024))
  printf 'Slowest input: %d.%03d s' "$((SLOWEST / 1000))" "$((SLOWEST % 1000))"
  [ "$PEAK" -eq 0 ] || printf '; peak memory: %d.%d MiB' "$((tenths / 10))" "$((tenths % 10))"
  echo
}

# Judges PROGRAM on the plan for case $1, or for no case if that is empty, up to the first failure.
judge_plan() {
  local summary
  KEPT_AS=${1:-two-grids} PASSED=0 LONGER=0 SLOWEST=0 PEAK=0 VERDICT=''
  METER=("$JURY" "$SCRATCH" memory -)
  try_all "${1:+$1.large}" 4<"$SCRATCH/plan"
  progress ""
  [ -n "$VERDICT" ] || die "cannot read the plan"
  if [ "$VERDICT" = AC ]; then
    keep_warning "$KEPT_AS"
    show_costs
    summary="$PASSED passed, 0 failed"
  else
    show_failure "$1"
    summary="$PASSED passed, 1 failed"
  fi
  [ "$LONGER" -eq 0 ] || summary+="; $LONGER longer than the shortest path"
  echo "$summary"
  [ "$VERDICT" = AC ]
}
