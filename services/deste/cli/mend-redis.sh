#!/bin/sh
# mend-redis.sh [COMMAND…], in the folder of a stopped Redis: cuts off a write that a power cut or a
# full disk left half done, and then runs the command.
#
# Redis's own repair, aof-load-truncated, can leave the first half of a transaction in the file. The
# restart after next then applies that half, even in place of a move that was acknowledged since.
set -eu

# Part of one command, or a transaction with no end.
is_one_unfinished_write() {
  { LC_ALL=C tr -d '\000' && echo end; } | LC_ALL=C awk '
    NR == 3 { transaction = /^MULTI/ }
    /^EXEC\r$/ || (NR > 1 && !transaction && /^\*[0-9]+\r$/) { more = 1 }
    END { exit more }'
}

manifest=appendonlydir/appendonly.aof.manifest
if [ -f $manifest ]; then
  check=$(command -v redis-check-aof || command -v valkey-check-aof)
  log=appendonlydir/$(awk '$6 == "i" { last = $2 } END { print last }' $manifest)
  whole=$("$check" "$log" | sed -n 's/.*ok_up_to=\([0-9][0-9]*\).*/\1/p')
  if [ -n "$whole" ] && [ "$whole" -lt $(($(wc -c < "$log"))) ]; then
    if ! tail -c +$((whole + 1)) "$log" | is_one_unfinished_write; then
      echo "$log is damaged at byte $whole, and has writes after that. Restore a backup." >&2
      exit 1
    fi
    echo y | "$check" --fix "$log" > /dev/null
    echo "Cut a half-done write off $log at byte $whole." >&2
  fi
fi
[ $# -eq 0 ] || exec "$@"
