# shellcheck shell=bash
# The course of a stress test: each input of the plan in turn, and the report.

# Replaces the line of progress with $1, if a terminal is watching.
progress() {
  [ ! -t 2 ] || printf '\r\033[K%s' "$1" >&2
}

# Judges PROGRAM on SCRATCH/input, which TITLE names and which has $1 puzzles.
# Succeeds on AC, and then adds it to the totals.
try_input() {
  progress "$TITLE"
  assess "$SCRATCH/input" "$SCRATCH/answer" "${PROGRAM[@]}" 4<&-
  "$LAST_WORD"
  [ "$VERDICT" = AC ] || return 1
  if [[ $LONGER -eq 0 && $DETOURS -gt 0 ]]; then
    { echo "The first longer path, in $TITLE: $REASON" && jury longer -; } >"$SCRATCH/longer"
  fi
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
# their goals. On a failure, it sets NOTE to what it means to fail at that stage.
try_all() {
  local early drawn_words
  read -r COUNT SIZE early <&4
  [[ $COUNT -gt 0 && $SIZE -gt 0 ]] || die "cannot read the plan"
  NOTE=''
  try_drawn 0 "$early" || return
  if [[ -n $1 && -f $CASES/inputs/$1.in ]]; then
    progress ""
    drawn_words=(${WORDS[0]+"${WORDS[@]}"}) # The large case has arguments of its own.
    NAME=$1 load_case
    TITLE=$1 NOTE="This input has $PUZZLES puzzles. The smaller inputs before it passed."
    try_input "$PUZZLES" || return
    WORDS=(${drawn_words[0]+"${drawn_words[@]}"})
  fi
  NOTE="Here a start equals its goal. Some judges never ask this, and all else has passed."
  try_drawn "$early" "$COUNT"
}

# Keeps the failing input and our answer under name $1.
keep_failure() {
  local folder=$PROJECT/target/stress
  if mkdir -p "$folder" && cat "$SCRATCH/input" >"$folder/$1.in" &&
    cat "$SCRATCH/answer" >"$folder/$1.out"; then
    echo "The input is in $folder/$1.in, and our answer in $1.out beside it."
  else
    echo "run_tests.sh: cannot keep the input in $folder" >&2
  fi
}

# Shows the failure, with advice $1 if the solver may not have understood any input.
show_failure() {
  print_verdict "$TITLE"
  tidy "$SCRATCH/stdout" "$SCRATCH/actual" || cat "$SCRATCH/stdout" >"$SCRATCH/actual"
  jury explain "$VERDICT"
  if [[ $PASSED -eq 0 && -n $1 && $(jury check -) == 'WA format '* ]]; then
    echo "$1"
    echo "The solver must also read stdin and write stdout, not files."
  elif [ -n "$NOTE" ]; then
    echo "$NOTE"
  fi
}

# Shows what a judge may still hold against a solver that has passed.
show_pass() {
  local tenths=$((PEAK * 10 / 1024))
  if [ "$LONGER" -gt 0 ]; then
    cat "$SCRATCH/longer"
    echo "Some judges, such as AcWing 179, ask for the fewest moves and reject a longer path."
  fi
  printf 'Slowest input: %d.%03d s' "$((SLOWEST / 1000))" "$((SLOWEST % 1000))"
  [ "$PEAK" -eq 0 ] || printf '; peak memory: %d.%d MiB' "$((tenths / 10))" "$((tenths % 10))"
  echo
}

# Judges PROGRAM on the plan for case $1, or for no case if that is empty, up to the first
# failure. Function $2 has the last word on each verdict, and $3 is for `show_failure`.
judge_plan() {
  local summary
  LAST_WORD=$2 PASSED=0 LONGER=0 SLOWEST=0 PEAK=0 DETOURS=0 VERDICT=''
  # shellcheck disable=SC2034 # limits.sh runs it.
  METER=("$JURY" "$SCRATCH" memory -)
  try_all "${1:+$1.large}" 4<"$SCRATCH/plan"
  progress ""
  [ -n "$VERDICT" ] || die "cannot read the plan"
  if [ "$VERDICT" = AC ]; then
    show_pass
    summary="$PASSED passed, 0 failed"
  else
    show_failure "$3"
    keep_failure "${1:-two-grids}"
    summary="$PASSED passed, 1 failed"
  fi
  [ "$LONGER" -eq 0 ] || summary+="; $LONGER longer than the shortest path"
  echo "$summary"
  [ "$VERDICT" = AC ]
}
