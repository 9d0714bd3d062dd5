# shellcheck shell=bash
# Showing a solver's text: briefly, and with nothing hidden.

# Copies stdin in 20 lines at most: its start, and its last $1 lines. A long line keeps both ends.
abridge() {
  LC_ALL=C awk -v last="$1" '
    { kept[NR] = length($0) <= 200 ? $0 : substr($0, 1, 100) "..." substr($0, length($0) - 99) }
    NR > 20 && last == 0 { exit }
    NR > 20 + last { delete kept[NR - last] }
    END {
      first = NR <= 20 ? NR : 19 - last
      for (n = 1; n <= first; n++) print kept[n]
      if (NR <= 20) exit
      print "..."
      for (n = NR - last + 1; n <= NR; n++) print kept[n]
    }'
}

# Copies stdin, indented, with control characters written as in \x1b. A terminal would hide
# or obey them. Tabs that begin a line stay, as in a stack trace, and CRLF is a line end.
display() {
  LC_ALL=C awk '
    BEGIN {
      for (n = 1; n < 32; n++) code[sprintf("%c", n)] = n
      code["\177"] = 127
      for (n = 128; n < 160; n++) code[sprintf("\302%c", n)] = n # Two bytes in UTF-8.
    }
    {
      sub(/\r$/, "")
      match($0, /^\t*/)
      shown = substr($0, 1, RLENGTH)
      for (at = RLENGTH + 1; at <= length($0); at += length(c)) {
        c = substr($0, at, 2)
        if (!(c in code)) c = substr(c, 1, 1)
        shown = shown (c in code ? sprintf("\\x%02x", code[c]) : c)
      }
      print "    " shown
    }'
}

# Shows the start of stdin, and its last $1 lines. Some awks would cut a line at a NUL.
excerpt() {
  LC_ALL=C tr '\000' '?' | abridge "$1" | display
} 2>/dev/null
