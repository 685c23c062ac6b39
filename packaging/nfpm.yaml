# The Debian package. release.sh sets the variables.
name: arcade
version: ${VERSION}
arch: ${ARCH}
section: games
maintainer: The Arcade authors
license: MIT
description: |-
  board games in a terminal, over SSH
  A server for tic-tac-toe, Connect Four, Snakes & Ladders, Speed Tiles and
  chess. Players need only an SSH client.
depends: [passwd]
recommends: [ca-certificates]
suggests: [stockfish]
contents:
  - {src: "${STAGE}/arcade", dst: /usr/bin/arcade, expand: true, file_info: {mode: 0755}}
  - {src: packaging/arcade.service, dst: /usr/lib/systemd/system/arcade.service, file_info: {mode: 0644}}
  # Only root reads it, since a setting may be a secret.
  - {src: packaging/arcade.env, dst: /etc/arcade/arcade.env, type: config|noreplace, file_info: {mode: 0600}}
  - {src: LICENSE, dst: /usr/share/doc/arcade/copyright, file_info: {mode: 0644}}
  - {src: internal/game/tiles/words/NOTICE, dst: /usr/share/doc/arcade/NOTICE, file_info: {mode: 0644}}
  - src: ${STAGE}/THIRD-PARTY-NOTICES
    dst: /usr/share/doc/arcade/THIRD-PARTY-NOTICES
    expand: true
    file_info: {mode: 0644}
scripts:
  postinstall: packaging/postinstall.sh
  preremove: packaging/preremove.sh
