#!/usr/bin/env bash
# Plays Snakes & Ladders over HTTP, rolling for both seats. Needs curl and jq.
#
#   TOKEN=$(ssh -p 23234 localhost token) examples/snakes.sh http://localhost:8080
set -euo pipefail

url=${1:?Give the address of the HTTP API, such as http://localhost:8080}
: "${TOKEN:?Set TOKEN to what the token command prints}"

# post PATH BODY prints the reply. curl waits and tries again if the arcade says to slow down.
post() {
  curl --silent --show-error --fail --retry 5 --header "Authorization: Bearer $TOKEN" \
    --json "$2" "$url/v1/$1"
}

reply=$(post tables '{"game":"snakes","options":{"seats":"me,me"}}')
code=$(jq -r .table.code <<<"$reply")
echo "Table $code"

until [[ $reply == *'"status":"finished"'* ]]; do
  reply=$(post "tables/$code/move" '{"move":"roll"}')
  echo "$reply"
done | jq -r --unbuffered '.table
  | "Rolled \(.view.roll). The tokens are on \(.view.positions | join(" and ")).",
    (.result // empty | "Seat \(.winners[0]) wins.")'
