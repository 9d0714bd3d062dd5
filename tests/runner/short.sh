# shellcheck shell=bash
# run_tests.sh --submission NAME --short: a file with only what that judge runs.

# Copies the essay that opens the source on stdin, but for its last paragraph, which says
# how to submit the whole file. Fails if that leaves nothing.
essay() {
  awk '
    !/^\/\/!/ { exit }
    $0 == "//!" { kept = kept paragraph; paragraph = "" }
    { paragraph = paragraph $0 "\n" }
    END { printf "%s", kept; exit (kept == "") }'
}

# Copies module $1 of the source on stdin, with the comment above it. Fails if it is not there.
module() {
  awk -v opening="pub mod $1 {" '
    $0 == opening { inside = 1; printf "\n%s", above }
    inside { print }
    inside && $0 == "}" { whole = 1; exit }
    { above = ($0 ~ /^(\/\/|#)/) ? above $0 "\n" : "" }
    END { exit !whole }'
}

# Writes the short submission for case NAME to file $1, and plans its stress test.
write_short() {
  local source=$SCRATCH/source part
  local refusal="case $NAME needs plain --submission, without --short"
  tidy "$PROJECT/src/main.rs" "$source" || die "cannot read src/main.rs"
  essay <"$source" >"$SCRATCH/essay" || die "cannot find the opening essay in src/main.rs"
  for part in board search; do
    module "$part" <"$source" >"$SCRATCH/$part" || die "cannot find 'pub mod $part' in src/main.rs"
  done
  build_jury
  load_case
  jury short - >"$SCRATCH/main" || die "$refusal: $(cat "$SCRATCH/main")"
  jury title "$NAME" >"$SCRATCH/title" || die "cannot write to $SCRATCH"
  plan_case "$CASE_COUNT" "$refusal"
  cat "$SCRATCH"/{title,essay,main,board,search} >"$1" || die "cannot write to $SCRATCH"
}
