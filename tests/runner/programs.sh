# shellcheck shell=bash
# The programs to run: building ours, and finding the one in SOLVER.

JURY='' # Until it is built.

# Builds the target of kind $1 and name $2 with Cargo, from the files $3..., and sets BUILT.
#
# Cargo goes by file times, which miss a source that was put back from a copy, so the
# sources' checksum is made part of the build. And Cargo's settings can move the
# binary, so its path is taken from Cargo's own report.
build_with_cargo() {
  local LC_ALL=C kind=$1 name=$2 sum report field='"executable":"(([^"\]|\\.)+)"'
  shift 2
  sum=$(cksum "$@" | cksum)
  [ -n "$sum" ] || die "cannot checksum the sources"
  report=$(
    cargo rustc --release --quiet "--$kind" "$name" --manifest-path "$PROJECT/Cargo.toml" \
      --target-dir "${CARGO_TARGET_DIR:-$PROJECT/target}" \
      --message-format json-render-diagnostics -- -C "metadata=${sum%%[!0-9]*}"
  ) || die "the build failed"
  [[ $report =~ $field ]] || die "the build failed: Cargo named no binary"
  # Without -r, read takes the backslashes out of JSON's \\ and \".
  # shellcheck disable=SC2162
  IFS= read BUILT <<<"${BASH_REMATCH[1]}"
}

# Builds the solver, and sets PROGRAM to it.
build_solver() {
  build_with_cargo bin eight-puzzle "$PROJECT/src/main.rs"
  use_file "$BUILT"
}

# Builds the jury, which has the solver inside it, and sets JURY to it.
build_jury() {
  [ -z "$JURY" ] || return 0
  build_with_cargo example jury "$PROJECT"/{src/main.rs,tests/runner/{short_template.rs,jury/*.rs}}
  JURY=$BUILT
}

# Builds file $1 with bare `rustc -O`, and sets PROGRAM to it.
build_alone() {
  local name=${1##*/}
  rustc -O --out-dir "$SCRATCH" "$1" || die "the build failed"
  use_file "$SCRATCH/${name%.rs}"
}

# Sets PROGRAM to the executable file $1.
use_file() {
  if is_absolute "$1"; then PROGRAM=("$1"); else PROGRAM=("$PWD/$1"); fi
  [[ -f $1 && -x $1 ]] || die "'${PROGRAM[0]}' is not an executable file"
}

# Prints $1 fit to stand in single quotes within double quotes, where a `!` expands too.
quote_twice() {
  LC_ALL=C sed -e "s/'/'\\\\''/g" -e 's/["$`\]/\\&/g' -e "s/!/\"'!'\"/g" <<<"$1"
}

# Ends the run if SOLVER was meant for a shell. Its operators would arrive as arguments,
# and `tee log | python3 mine.py` would overwrite mine.py.
refuse_shell_syntax() {
  local LC_ALL=C options=''
  local text="(\\\\.|'[^']*'|\"[^\"]*\"|[^\\'\"])*" # An escape, a quotation or a plain byte.
  local operator='([|<>]|;[[:space:]]|[[:space:]]&&[[:space:]])'
  [[ " $SOLVER " =~ ^$text$operator ]] || return 0
  [ -z "$WITH_ARGS" ] || options=' "$@"'
  die "no shell reads SOLVER, so |, <, >, ; and && would be mere arguments. For a shell, write
  SOLVER=\"sh -c '$(quote_twice "$SOLVER$options")'${options:+ sh}\"${options:+
The options go where$options stands, so move it if it does not follow your program.}"
}

# Sets PROGRAM to file $1, which SOLVER names.
use_solver_file() {
  [ -x "$1" ] || die "SOLVER: '$1' is not an executable file. A script needs its interpreter,
as in SOLVER='python3 mine.py', and a source file needs compiling first."
  use_file "$1"
}

# Sets PROGRAM to SOLVER: a file, or else a command with its arguments.
find_solver() {
  local file advice
  [ ! -f "$SOLVER" ] || { use_solver_file "$SOLVER" && return; }
  refuse_shell_syntax
  printf '%s\n' "$SOLVER" >"$SCRATCH/command" || die "cannot write to $SCRATCH"
  split_words "$SCRATCH/command" || die "cannot read SOLVER as a command; check its quotes"
  [ -n "${WORDS[0]-}" ] || die "SOLVER names no command"
  file=$(type -P -- "${WORDS[0]}") || file=${WORDS[0]}
  if [ ! -f "$file" ]; then
    advice=$(advise_on_expansion "$file")
    die "SOLVER: '$file' is not an executable file, nor a command on PATH${advice:+. $advice}"
  fi
  use_solver_file "$file"
  WORDS[0]=${PROGRAM[0]}
  PROGRAM=("${WORDS[@]}")
}
