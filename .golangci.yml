version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - exhaustruct_v5
    - gocritic
    - intrange
    - lll
    - modernize
    - nilerr
    - revive
    - rowserrcheck
    - sqlclosecheck
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    # Imports point one way: transports, front ends, the lobby, its services, the store, tables, and last the rules.
    # Each rule names what one layer may not import. Tests may import anything. See docs/architecture.md.
    depguard:
      rules:
        product:
          files: ["!$test", "!**/bench/**", "!**/testkit/**", "!**/boardtest/**"]
          deny:
            - {pkg: arcade/internal/testkit, desc: it is only for tests and benchmarks}
        front-ends:
          files: ["**/tui/**", "**/internal/{command,sshd,httpd,web}/**", "!$test"]
          deny:
            - {pkg: arcade/internal/store, desc: a front end reaches the arcade through a lobby.Visit}
            - {pkg: arcade/internal/cluster, desc: a front end reaches the arcade through a lobby.Visit}
            - {pkg: arcade/internal/bot, desc: a front end reaches the arcade through a lobby.Visit}
        screens-and-commands:
          files: ["**/tui/**", "**/internal/command/**", "!$test"]
          deny:
            - {pkg: arcade/internal/sshd, desc: a front end knows no transport}
            - {pkg: arcade/internal/httpd, desc: a front end knows no transport}
            - {pkg: arcade/internal/web$, desc: a front end knows no transport}
        below-the-front-ends:
          files:
            - "**/lobby/*.go"
            - "**/internal/**"
            - "!**/tui/**"
            - "!**/internal/{command,sshd,httpd,web,testkit}/**"
            - "!$test"
          deny:
            - {pkg: arcade/tui, desc: nothing below the front ends knows of screens}
            - {pkg: arcade/internal/render, desc: nothing below the front ends knows of screens}
            - {pkg: charm.land, desc: nothing below the front ends knows of screens or SSH sessions}
            - {pkg: arcade/internal/command, desc: commands call the lobby and its services}
            - {pkg: arcade/internal/sshd, desc: transports call the lobby and its services}
            - {pkg: arcade/internal/httpd, desc: transports call the lobby and its services}
            - {pkg: arcade/internal/web$, desc: transports call the lobby and its services}
        services:
          files: ["**/internal/**", "!**/tui/**", "!**/internal/{command,sshd,httpd,web,testkit}/**", "!$test"]
          deny:
            - {pkg: arcade/lobby, desc: a service is given the few things that it needs and never the whole lobby}
        tables:
          files: ["**/internal/table/**", "**/internal/tournament/*.go", "!$test"]
          list-mode: lax
          allow:
            - arcade/internal/account$
            - arcade/internal/calendar
            - arcade/internal/chat
            - arcade/internal/clock
            - arcade/internal/code
            - arcade/internal/game$
            - arcade/internal/game/movetext
            - arcade/internal/refusal
            - arcade/internal/table
            - arcade/internal/tournament/matching
            - arcade/internal/wakeup
          deny:
            - {pkg: arcade/, desc: tables and tournaments know no particular game and no service or database}
        rules-and-bots:
          files: ["**/internal/game/**", "**/internal/bot/**", "!$test"]
          list-mode: lax
          allow: [arcade/internal/bot, arcade/internal/game, arcade/internal/refusal, arcade/internal/textfile]
          deny:
            - {pkg: arcade/, desc: rules and bots know nothing of tables or players}
    # A service's Store has a field for each part of the database that it needs, and none may be left unset.
    exhaustruct_v5:
      explicit-mode: true
      enforce-patterns: ['^arcade/internal/.+\.Store$']
      ignore-patterns: ['^arcade/internal/store\.Store$']
    lll:
      line-length: 120
    staticcheck:
      # Refusals are whole sentences for players, so they have capitals and full stops.
      checks: [all, -ST1005]
    testifylint:
      disable: [require-error]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
