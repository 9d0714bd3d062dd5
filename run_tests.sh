#!/usr/bin/env bash
# The one entry to the helpers in tests/runner. They need only Rust, bash 3.2 and
# the tools of stock macOS.
[ -n "${BASH_VERSION-}" ] || exec bash "$0" "$@"
set +o posix -u -o pipefail

usage() {
  cat <<'TEXT'
Usage: run_tests.sh [--with-args] [NAME]...
       run_tests.sh --submission NAME [--short]
       SOLVER=COMMAND run_tests.sh --stress NAME [COUNT]
       SOLVER=COMMAND run_tests.sh --stress [COUNT] [--count-initial]

Judges the named cases, or all of them. A case is inputs/NAME.in and
expected/NAME.out, with any options in inputs/NAME.args. If that file has
--moves, any shortest path passes; inputs/NAME.any-path allows longer ones too.

  --with-args   give SOLVER each case's options, which a judge never does
  --submission  write target/submissions/NAME.rs, the solver with that case's
                arguments built in, once it has passed the case
  --short       write NAME-short.rs in its place, with only what that judge
                runs, once it has passed the case's stress test too
  --stress      check SOLVER against this solver on COUNT puzzles (200), rounded
                up to whole inputs like that case's, and on case NAME.large if
                there is one. With no NAME, 1000 puzzles, each as two 3x3 grids;
                --count-initial counts the start as step 1. A failing input is
                kept in target/stress

  SOLVER        a program or command to judge in place of this solver; a pipe
                or a redirection needs sh -c '...'
  TIME_LIMIT    seconds for each input, 2 by default

Exits with 0 if all passed, and with 1 after any other verdict, ERR included.
Exits with 2 if an error ends the run, such as bad usage or a failed build.
TEXT
}

die() {
  printf 'run_tests.sh: %s\n' "$1" >&2
  exit 2
}

# Whether path $1 is absolute, on Unix or in Git Bash.
is_absolute() {
  [[ $1 == /* || $1 == [A-Za-z]:[/\\]* ]]
}

# Prints the real path of the folder that holds file $1.
folder_of() {
  local folder
  folder=$(dirname -- "$1") && [ -n "$folder" ] && CDPATH='' cd -P -- "$folder" && pwd
}

# Prints the folder of the file that the symlinks from $1 end in.
folder_behind() {
  local file=$1 next
  while [ -L "$file" ]; do
    next=$(readlink -- "$file") || return
    is_absolute "$next" || next=$(folder_of "$file")/$next || return
    file=$next
  done
  folder_of "$file"
}

case ${1-} in -h | --help) usage && exit ;; esac

PROJECT=$(folder_behind "${BASH_SOURCE[0]}") || die "cannot find the project's folder"
# A link to this script may have cases of its own beside it.
CASES=$(folder_of "${BASH_SOURCE[0]}")
[[ -d $CASES/inputs && -d $CASES/expected ]] || CASES=$PROJECT

# shellcheck source-path=SCRIPTDIR/tests/runner
{
  . "$PROJECT/tests/runner/text.sh" &&         # tidies and splits text
    . "$PROJECT/tests/runner/excerpt.sh" &&    # shows a part of a solver's text
    . "$PROJECT/tests/runner/limits.sh" &&     # runs a program within limits of time and output
    . "$PROJECT/tests/runner/verdict.sh" &&    # turns a run into AC, WA and the rest
    . "$PROJECT/tests/runner/advice.sh" &&     # says what may have caused a failure
    . "$PROJECT/tests/runner/programs.sh" &&   # builds our programs, and finds SOLVER
    . "$PROJECT/tests/runner/cases.sh" &&      # finds a case and reads its arguments
    . "$PROJECT/tests/runner/samples.sh" &&    # the mode that judges the cases
    . "$PROJECT/tests/runner/jury.sh" &&       # calls jury/, which makes and checks puzzles
    . "$PROJECT/tests/runner/trial.sh" &&      # feeds a stress test's inputs, and reports
    . "$PROJECT/tests/runner/submission.sh" && # the mode --submission
    . "$PROJECT/tests/runner/short.sh" &&      # writes the file for --short
    . "$PROJECT/tests/runner/stress.sh"        # the mode --stress
} || die "a helper in tests/runner is missing"

case ${1-} in
  --submission) shift && submission ${1+"$@"} ;;
  --stress) shift && stress ${1+"$@"} ;;
  *) samples ${1+"$@"} ;;
esac
