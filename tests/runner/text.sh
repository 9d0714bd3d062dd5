# shellcheck shell=bash
# Text files as bytes: tidying and splitting them.

# Whether file $1 holds a NUL byte, at which some awks would cut its line short.
has_nul() {
  local _
  LC_ALL=C IFS= read -r -d '' _ <"$1"
}

# Whether file $1 begins with a byte order mark.
has_bom() {
  local start
  LC_ALL=C IFS= read -r -n 3 start <"$1"
  [ "$start" = $'\357\273\277' ]
}

# Copies file $1 to file $2 without what editors vary: a BOM, CRs, trailing spaces,
# a missing last newline. With `keep-bom` as $3 the BOM stays, as it must in a solver's
# output: most judges reject it, though testlib's checkers skip it. The pattern starts at a
# character that is no space, so a run of spaces is scanned once, and not again from each.
tidy() {
  ! has_nul "$1" && LC_ALL=C awk -v option="${3-}" '
    NR == 1 && option != "keep-bom" { sub("^\357\273\277", "") }
    { print substr($0, 1, match($0, /[^ \t\r][ \t\r]*$/)) }
  ' <"$1" >"$2" && [[ -s $2 || ! -s $1 ]]
}

# Sets WORDS to the words of file $1. xargs splits them, so quotes work and nothing
# is expanded. A word of our own goes last, to prove that all the others came through.
# BusyBox's xargs drops an empty word, so there `--unsolvable ''` must be `--unsolvable=`.
split_words() {
  local word last=''
  WORDS=()
  tidy "$1" "$SCRATCH/text" && echo ' proof' >>"$SCRATCH/text" || return
  LC_ALL=C xargs printf '%s\0' <"$SCRATCH/text" >"$SCRATCH/words" || return
  while LC_ALL=C IFS= read -r -d '' word; do
    WORDS+=("$word")
    last=$word
  done <"$SCRATCH/words"
  [ "$last" = proof ] && unset "WORDS[${#WORDS[@]} - 1]"
}
