# shellcheck shell=bash
# From one run to its verdict. AC needs every step to succeed; a failed step is ERR.

# Runs command $2... on SCRATCH/input, whose answer is file $1. Sets VERDICT and REASON.
assess() {
  VERDICT=ERR REASON="cannot run it and keep its output; check the disk and the tools on PATH"
  [ -r "$1" ] || { REASON="cannot read its expected file" && return; }
  run_limited "$SCRATCH/input" "$@"
  case $ENDING in
    0) compare "$1" "$SCRATCH/stdout" ;;
    TLE) VERDICT=TLE REASON="over $LIMIT s; TIME_LIMIT can allow more" ;;
    OLE) VERDICT=OLE REASON="over $SPARE_MIB MiB more output than expected" ;;
    [1-9]*) VERDICT=RE REASON="exit code $ENDING$(name_signal "$ENDING")" ;;
  esac
}

# Prints the signal that exit code $1 stands for, if any, and its usual cause.
name_signal() {
  local name cause=''
  [ "$1" -gt 128 ] && name=$(kill -l "$1" 2>/dev/null) && [ -n "$name" ] || return 0
  case $name in
    SEGV) cause="a segmentation fault, as from a bad index or a deep recursion" ;;
    BUS) cause="a bus error, as from a bad pointer" ;;
    ABRT) cause="an abort, as from a failed assertion or an uncaught exception" ;;
    FPE) cause="a floating point exception, as from a division by zero" ;;
    ILL | TRAP) cause="an illegal instruction, as from a missing return" ;; # TRAP on ARM.
    KILL) cause="killed, perhaps for lack of memory" ;;
  esac
  printf ' (SIG%s)' "$name${cause:+: $cause}"
}

# Sets VERDICT and REASON for the output in file $2, given the answer in file $1.
# Where their text differs, SCRATCH/expected and SCRATCH/actual are the tidied files,
# and WRONG_LINE is 0 until `review` finds which line is to blame.
compare() {
  WRONG_LINE=''
  VERDICT=ERR REASON="cannot compare the output; check the disk, awk and cmp"
  if cmp -s "$1" "$2" && ! has_bom "$2"; then
    VERDICT=AC REASON=
  elif has_nul "$1"; then
    REASON="the expected file has NUL bytes; save it as UTF-8"
  elif has_nul "$2"; then
    VERDICT=WA REASON="the output has a NUL byte"
  elif tidy "$1" "$SCRATCH/expected" && tidy "$2" "$SCRATCH/actual" keep-bom; then
    cmp -s "$SCRATCH/expected" "$SCRATCH/actual"
    case $? in
      0) VERDICT=AC REASON= ;;
      1) VERDICT=WA REASON='' WRONG_LINE=0 ;;
    esac
  fi
}

# Prints the verdict on what $1 names.
print_verdict() {
  printf '%-3s %s\n' "$VERDICT" "$1${REASON:+: $REASON}"
}

# The same, but a wrong answer comes with its first differences.
print_verdict_with_diff() {
  [[ $VERDICT == WA && -n $WRONG_LINE ]] || { print_verdict "$1" && return; }
  echo "WA  $1: ${REASON:+$REASON$'\n    '}- expected, + actual"
  differences "$SCRATCH/expected" "$SCRATCH/actual" "$WRONG_LINE" | excerpt 0
}

# After a solver's failure, shows both ends of its stderr: Java puts the error first, and
# Python last. Any excerpt may miss the line that matters, so the rest is kept under name $1.
show_stderr() {
  [[ $VERDICT != AC && $VERDICT != ERR && -s $SCRATCH/stderr ]] || return 0
  [ "$VERDICT" = RE ] || echo "    (on stderr)"
  if [ -s "$SCRATCH/dropped" ]; then
    excerpt 0 <"$SCRATCH/stderr"
    echo "    (stderr was too long, so its end was not kept)"
  elif excerpt 10 <"$SCRATCH/stderr"; then
    return
  fi
  save_stderr "$1" "more of stderr is in"
}

# Keeps the stderr of a pass on what $2 names, under name $1. A sanitizer may report a fault
# there and still exit with 0.
save_stderr_of_pass() {
  save_stderr "$1" "$2 passed, but wrote to stderr, which is in"
}

# Keeps stderr under name $1, and names that file after the words $2.
save_stderr() {
  local folder=$PROJECT/target/stderr
  if mkdir -p "$folder" && cat "$SCRATCH/stderr" >"$folder/$1.txt"; then
    echo "    ($2 $folder/$1.txt)"
  else
    echo "run_tests.sh: cannot keep stderr in $folder" >&2
  fi
}
