#!/usr/bin/env bash
# Builds the release archives and Debian packages into dist/.
# Usage: packaging/release.sh VERSION [OS/ARCH...]
set -euo pipefail
cd "$(dirname "$0")/.."

nfpm_version=v2.48.0

if [[ ! ${1:-} =~ ^v?[0-9]+\.[0-9]+\.[0-9]+(-[0-9A-Za-z.]+)?$ ]]; then
  echo "usage: $0 VERSION [OS/ARCH...], with a version such as 1.2.0 or 1.2.0-rc.1" >&2
  exit 2
fi
version=${1#v}
targets=("${@:2}")
[[ $# -gt 1 ]] || targets=(linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64)

out=$PWD/dist/$version
stage=$PWD/dist/stage
rm -rf "$out" "$stage"
mkdir -p "$out"
trap 'rm -rf "$stage"' EXIT

for target in "${targets[@]}"; do
  os=${target%/*} arch=${target#*/}
  name=arcade_${version}_${os}_$arch
  echo "building $name"
  mkdir -p "$stage/$name"
  CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -trimpath -ldflags="-s -X main.release=v$version" -o "$stage/$name/" ./cmd/arcade
  cp LICENSE internal/game/tiles/words/NOTICE "$stage/$name/"
  GOOS=$os GOARCH=$arch packaging/notices.sh >"$stage/$name/THIRD-PARTY-NOTICES"
  if [[ $os == windows ]]; then
    (cd "$stage" && zip -qr "$out/$name.zip" "$name")
  else
    tar -czf "$out/$name.tar.gz" -C "$stage" "$name"
  fi
  if [[ $os == linux ]]; then
    VERSION=$version ARCH=$arch STAGE=$stage/$name go run "github.com/goreleaser/nfpm/v2/cmd/nfpm@$nfpm_version" \
      package --config packaging/nfpm.yaml --packager deb --target "$out/"
  fi
done

(cd "$out" && shasum -a 256 arcade* >SHA256SUMS)
echo "the release is in dist/$version"
