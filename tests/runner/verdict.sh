# shellcheck shell=bash
# From one run to its verdict. AC needs every step to succeed; a failed step is ERR.

WARNED='' # What `hold_warning` has held.

# Runs command $2... on SCRATCH/input, whose answer is file $1. Sets VERDICT and REASON.
assess() {
  WRONG_LINE=''
  VERDICT=ERR REASON="cannot run it and keep its output; check the disk and the tools on PATH"
  [ -r "$1" ] || { REASON="cannot read its expected file" && return; }
  run_limited "$@"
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
# and WRONG_LINE is 0 until `review` names one.
compare() {
  WRONG_LINE=''
  VERDICT=ERR REASON="cannot compare the output; check the disk, awk and cmp"
  if cmp -s "$1" "$2" && ! has_bom "$2"; then
    VERDICT=AC REASON=
  elif has_nul "$1"; then
    REASON="the expected file has NUL bytes; save it as UTF-8"
  elif has_nul "$2"; then
    VERDICT=WA REASON="the output has a NUL byte, shown as ?"
  elif tidy "$1" "$SCRATCH/expected" && tidy "$2" "$SCRATCH/actual" keep-bom; then
    cmp -s "$SCRATCH/expected" "$SCRATCH/actual"
    case $? in
      0) VERDICT=AC REASON= ;;
      1) VERDICT=WA REASON='' WRONG_LINE=0 && review ;;
    esac
  fi
}

# Prints the verdict on what $1 names.
print_verdict() {
  printf '%-3s %s\n' "$VERDICT" "$1${REASON:+: $REASON}"
}

# The same, but a text that did not pass comes with its first differences.
print_verdict_with_diff() {
  [[ $VERDICT != AC && -n $WRONG_LINE ]] || { print_verdict "$1" && return; }
  REASON="${REASON:+$REASON$'\n    '}- expected, + actual" print_verdict "$1"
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
  keep_file stderr "stderr/$1.txt" && echo "    (more of stderr is in $KEPT)"
}

# Holds the run's first warning: the stderr of a pass, on what $1 names. A sanitizer may
# report a fault there and still exit with 0.
hold_warning() {
  [[ -s $SCRATCH/stderr && -z $WARNED ]] && mv "$SCRATCH/stderr" "$SCRATCH/warning" && WARNED=$1
}

# Keeps that warning, if there is one, under name $1.
keep_warning() {
  [ -n "$WARNED" ] && keep_file warning "stderr/$1.txt" &&
    echo "    ($WARNED passed, but wrote to stderr, which is in $KEPT)"
}

# Copies file $1 of SCRATCH to $2 in target, and sets KEPT to that path.
keep_file() {
  KEPT=$PROJECT/target/$2
  mkdir -p "${KEPT%/*}" && cat "$SCRATCH/$1" >"$KEPT" && return
  echo "run_tests.sh: cannot write $KEPT" >&2
  return 1
}
