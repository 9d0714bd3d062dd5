# shellcheck shell=bash
# run_tests.sh --submission NAME: a file for a judge, checked as the judge will run it.

# Prints $1 as a Rust string. Only ASCII needs escapes, so it goes byte by byte.
rust_string() {
  local LC_ALL=C at byte
  printf '"'
  for ((at = 0; at < ${#1}; at++)); do
    byte=${1:at:1}
    case $byte in
      \\ | \") printf '\\%s' "$byte" ;;
      [[:cntrl:]]) printf '\\x%02x' "'$byte" ;;
      *) printf '%s' "$byte" ;;
    esac
  done
  printf '"'
}

# Copies the source on stdin with $@ in JUDGE_ARGS. Fails unless one line sets that.
fill_judge_args() {
  local LC_ALL=C opening='const JUDGE_ARGS: &[&str] = &[' list='' word line found=0
  for word in ${1+"$@"}; do list=${list:+$list, }$(rust_string "$word"); done
  while IFS= read -r line || [ -n "$line" ]; do
    if [[ $line == "$opening"*'];'* ]]; then
      line="$opening$list];${line##*'];'}"
      found=$((found + 1))
    fi
    printf '%s\n' "$line" || return
  done
  [ "$found" -eq 1 ]
}

# Writes the whole solver, with the arguments in WORDS, to file $1.
write_whole() {
  fill_judge_args ${WORDS[0]+"${WORDS[@]}"} <"$PROJECT/src/main.rs" >"$1" ||
    die "cannot fill in src/main.rs; it needs one line 'const JUDGE_ARGS: &[&str] = &[];'"
}

submission() {
  local folder=$PROJECT/target/submissions arg wanted=() short='' file
  for arg in ${1+"$@"}; do
    if [ "$arg" = --short ]; then short=-short; else wanted+=("$arg"); fi
  done
  name_case "${wanted[0]-}"
  file=$folder/$NAME$short.rs
  # First of all, so that no failure leaves an older file to be submitted.
  rm -f "$file"
  [ ! -e "$file" ] || die "cannot remove the older $file"
  [[ -n ${wanted[0]+one} && -z ${wanted[1]+two} ]] ||
    die_with_cases "--submission takes the name of one case"
  require_case "${wanted[0]}"

  prepare
  open_case || { echo "ERR $NAME: $REASON" && return 1; }
  if [ -n "$short" ]; then write_short "$SCRATCH/Main.rs"; else write_whole "$SCRATCH/Main.rs"; fi
  build_alone "$SCRATCH/Main.rs"
  judge_case || return
  [ -z "$short" ] || SOLVER='' judge_plan "$NAME" || return
  if ! { mkdir -p "$folder" && mv "$SCRATCH/Main.rs" "$file" && [ -f "$file" ]; }; then
    rm -f "$file"
    die "cannot write $file"
  fi
  echo "$file"
}
