#!/usr/bin/env bash
# Prints the licences and notices of Go and of every module that is linked into the arcade, as their sources have them.
# Set GOOS and GOARCH as for the build, since each system links different modules.
set -euo pipefail
shopt -s nullglob nocaseglob
cd "$(dirname "$0")/.."
export LC_ALL=C CGO_ENABLED=0

# print_notices prints the notices in the folder $2, under headings that begin with $1.
print_notices() {
  local file
  for file in "$2"/{licen[cs]e,unlicense,copying,copyright,notice,patents}*; do
    if [[ -f $file && $file != *.go ]]; then
      printf '\n======== %s: %s ========\n\n' "$1" "${file##*/}"
      cat "$file"
    fi
  done
}

# require_notices does the same, but fails if the folder has none.
require_notices() {
  local notices
  notices=$(print_notices "$@")
  if [[ -z $notices ]]; then
    echo "$0: found no licence for $1 in $2" >&2
    exit 1
  fi
  printf '%s\n' "$notices"
}

# linked_folders lists the folder of each linked package and those above it in its module, any of which may hold
# borrowed code under a licence of its own. A line is MODULE|ROOT|FOLDER, where FOLDER is empty for the root.
# shellcheck disable=SC2016 # $dir is the template's variable.
linked_folders() {
  local format='{{$dir := .Dir}}{{with .Module}}{{if not .Main}}{{with or .Replace .}}'
  format+='{{.Path}} {{.Version}}|{{.Dir}}|{{slice $dir (len .Dir)}}{{end}}{{end}}{{end}}'
  go list -deps -f "$format" ./cmd/arcade | while IFS='|' read -r module root folder; do
    echo "$module|$root|"
    while [[ $folder == /* ]]; do
      echo "$module|$root|$folder"
      folder=${folder%/*}
    done
  done | sort -u
}

echo "The arcade is built with the software below. Its own licence is MIT, and its word list's credits are in NOTICE."
require_notices "Go $(go env GOVERSION)" "$(go env GOROOT)"
linked_folders | while IFS='|' read -r module root folder; do
  if [[ -z $folder ]]; then
    require_notices "$module" "$root"
  else
    print_notices "$module, ${folder#/}" "$root$folder"
  fi
done
