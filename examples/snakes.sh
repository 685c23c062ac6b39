#!/usr/bin/env bash
# Plays Snakes & Ladders over HTTP, rolling for both seats. Needs curl and jq.
#
#   TOKEN=$(ssh -p 23234 localhost token) examples/snakes.sh http://localhost:8080
set -euo pipefail

url=${1:?Give the address of the HTTP API, such as http://localhost:8080}
: "${TOKEN:?Set TOKEN to what the token command prints}"

# post PATH BODY prints the reply. It tries again only when told to slow down, since such a request has changed nothing.
post() {
  local response status seconds
  for _ in {1..10}; do
    response=$(curl --silent --show-error --header "Authorization: Bearer $TOKEN" \
      --write-out '%{http_code} %header{retry-after}' --json "$2" "$url/v1/$1") || return
    read -r status seconds <<<"${response##*$'\n'}"
    [[ $status == 429 ]] || break
    sleep "${seconds:-1}"
  done
  if [[ $status != 200 ]]; then
    echo "$1: ${response%$'\n'*}" >&2
    return 1
  fi
  echo "${response%$'\n'*}"
}

reply=$(post tables '{"game":"snakes","options":{"seats":"me,me"}}')
code=$(jq -r .table.code <<<"$reply")
echo "Table $code"

until [[ $reply == *'"status":"finished"'* ]]; do
  # A roll whose reply is lost may have been made. The table says whether it was, and seq keeps it from counting twice.
  seq=$(jq .table.seq <<<"$reply")
  if ! reply=$(post "tables/$code/move" "{\"move\":\"roll\",\"seq\":$seq}"); then
    sleep 1
    reply=$(post "tables/$code/get" '{}')
    [[ $(jq .table.seq <<<"$reply") != "$seq" ]] || continue
  fi
  echo "$reply"
done | jq -r --unbuffered '.table
  | "Rolled \(.view.roll). The tokens are on \(.view.positions | join(" and ")).",
    (.result // empty | "Seat \(.winners[0]) wins.")'
