#!/bin/sh
# mend-redis.sh [COMMAND…], in the folder of a stopped Redis: cuts off a write that a power cut or a
# full disk left half done, and then runs the command. It refuses any greater loss.
#
# Redis's own repair, aof-load-truncated, can leave the first half of a transaction in the file. The
# restart after next then applies that half, even in place of a move that was acknowledged since.
set -eu

refuse() {
  echo "$1" >&2
  exit 1
}

# The start of one command or transaction, and then at most one block that was never written and
# reads as zeros. Values are skipped by their lengths, since players' text can look like commands.
# A value too long to be a player's text must not, or its length may be what is damaged.
is_one_unfinished_write() {
  { LC_ALL=C tr '\000' '\001' && echo; } | LC_ALL=C awk '
    function bad() { wrong = 1; exit }
    function whole(line) {
      if (left > 0) {
        if (size > 256 && line ~ /^\*[0-9]+\r$/) bad()
        if ((left -= length(line) + 1) < 0) bad()
        if (left > 0) return
        if (name == "") name = line
        if (--words > 0) return
        if (name == "EXEC\r" || (name == "MULTI\r") == transaction) bad()
        transaction = 1
      } else if (words > 0 && line ~ /^\$[0-9]+\r$/) {
        left = (size = substr(line, 2) + 0) + 2
      } else if (words == 0 && line ~ /^\*[0-9]+\r$/) {
        words = substr(line, 2) + 0
        name = ""
      } else bad()
    }
    BEGIN { transaction = 0 }
    NR > 1 { whole(last) }
    { last = $0 }
    END {
      zeros = length(last)
      sub(/\001+$/, "", last)
      zeros -= length(last)
      exit wrong || zeros > 4096 || (left > 0 ? length(last) >= left : last !~ /^([*$][0-9]*\r?)?$/)
    }'
}

manifest=appendonlydir/appendonly.aof.manifest
if [ -f $manifest ]; then
  check=$(command -v redis-check-aof || command -v valkey-check-aof)
  name=$(awk '$6 == "i" { last = $2 } END { print last }' $manifest)
  log=appendonlydir/$name
  # Given the log alone, Redis 7.0 takes it for a manifest if any line in it starts with "file".
  whole=$("$check" $manifest | sed -n "s/.*filename=$name,.*ok_up_to=\([0-9][0-9]*\).*/\1/p")
  if [ -n "$whole" ] && [ "$whole" -lt "$(($(wc -c < "$log")))" ]; then
    tail -c +$((whole + 1)) "$log" | is_one_unfinished_write ||
      refuse "$log is damaged at byte $whole, and has writes after that. Restore a backup, or to \
give those up, copy the file and run: truncate -s $whole $log"
    kept=$(mktemp "cut-at-$whole.XXXXXX")
    if ! tail -c +$((whole + 1)) "$log" > "$kept"; then
      rm -f "$kept"
      refuse "There is no room to keep a half-done write of $log. Free some space"
    fi
    dd if=/dev/null of="$log" bs=1 seek="$whole" 2> /dev/null
    echo "Cut a half-done write off $log at byte $whole. It is kept in $kept" >&2
  fi
elif [ -n "$(find appendonlydir -type f -size +1 2> /dev/null)" ]; then
  refuse "$manifest is missing, so Redis would start empty and write over its log. Put the file \
back, or move appendonlydir away and restore a backup"
fi
[ $# -eq 0 ] || exec "$@"
