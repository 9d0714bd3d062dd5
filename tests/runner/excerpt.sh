# shellcheck shell=bash
# Showing a part of a solver's text, fit for a terminal.

# For awk: a byte of UTF-8 that does not begin a character.
INNER_BYTE=$'[\200-\277]'

# Copies stdin in 20 lines at most: its start, and its last $1 lines. A long line keeps both
# ends, in whole characters. Fails if it has left anything out.
abridge() {
  LC_ALL=C awk -v last="$1" -v inner="$INNER_BYTE" '
    function ends(line, head, tail) {
      is_cut = 1
      head = substr(line, 1, 101)
      tail = substr(line, length(line) - 99)
      sub("." inner "*$", "", head) # The character that holds byte 101.
      sub("^" inner "+", "", tail)
      return head "..." tail
    }
    { kept[NR] = length($0) <= 200 ? $0 : ends($0) }
    NR > 20 && last == 0 { exit }
    NR > 20 + last { delete kept[NR - last] }
    END {
      first = NR <= 20 ? NR : 19 - last
      for (n = 1; n <= first; n++) print kept[n]
      if (NR <= 20) exit is_cut + 0
      print "..."
      for (n = NR - last + 1; n <= NR; n++) print kept[n]
      exit 1
    }'
}

# Copies stdin, indented, with control characters written as in \x1b, and Unicode's spaces and
# invisible marks as in \u200b. A terminal would hide or obey them. Tabs that begin a line stay,
# as in a stack trace, and CRLF is a line end.
display() {
  LC_ALL=C awk '
    function utf8(n) {
      if (n < 128) return sprintf("%c", n)
      if (n < 2048) return sprintf("%c%c", 192 + int(n / 64), 128 + n % 64)
      return sprintf("%c%c%c", 224 + int(n / 4096), 128 + int(n / 64) % 64, 128 + n % 64)
    }
    function escape(first, last, n) {
      for (n = first; n <= last; n++) code[utf8(n)] = sprintf(n < 160 ? "\\x%02x" : "\\u%04x", n)
    }
    BEGIN { # The same characters as `cut` in jury/report.rs, which has them in hex.
      escape(1, 31)
      escape(127, 160)
      escape(173, 173)
      escape(8192, 8207)
      escape(8232, 8239)
      escape(8287, 8303)
      escape(12288, 12288)
      escape(65279, 65279)
    }
    {
      sub(/\r$/, "")
      match($0, /^\t*/)
      shown = substr($0, 1, RLENGTH)
      for (at = RLENGTH + 1; at <= length($0); at += length(c)) {
        c = substr($0, at, 3)
        while (length(c) > 1 && !(c in code)) c = substr(c, 1, length(c) - 1)
        shown = shown (c in code ? code[c] : c)
      }
      print "    " shown
    }'
}

# Shows the start of stdin, and its last $1 lines. Fails if that is not all of it.
# Some awks would cut a line at a NUL.
excerpt() {
  LC_ALL=C tr '\000' '?' | abridge "$1" | display
} 2>/dev/null

# Prints each line in which the expected file $1 and the output $2 differ, from both sides,
# or just line $3 if that is not 0. Unlike diff, it pairs lines by number, as a judge does.
differences() {
  LC_ALL=C EXPECTED=$1 ACTUAL=$2 awk -v only="$3" -v inner="$INNER_BYTE" '
    function from(line, at) {
      if (line == "") return "(empty line)"
      if (at == 1) return line
      line = substr(line, at)
      sub("^" inner "+", "", line)
      return "..." line
    }
    BEGIN {
      for (n = 1; ; n++) {
        ours = theirs = ""
        has_ours = (getline ours <ENVIRON["EXPECTED"]) > 0
        has_theirs = (getline theirs <ENVIRON["ACTUAL"]) > 0
        if (!has_ours && !has_theirs) exit
        is_same = has_ours && has_theirs && (ours "") == (theirs "") # As text: 05 is not 5.
        if (only > 0 ? n != only : is_same) continue
        if (n != following) print "@@ -" n " +" n " @@"
        following = n + 1
        # A long start that they share is skipped, or `abridge` might cut out the difference.
        for (at = 1; at < length(ours) && substr(ours, at, 90) == substr(theirs, at, 90);) at += 50
        if (has_ours) print "-" from(ours, at)
        else if (!ended++) print "(no more is expected)"
        if (has_theirs) print "+" from(theirs, at)
        else if (!ended++) print "(the output has ended)"
      }
    }'
} 2>/dev/null
