version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - modernize
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usetesting
  settings:
    # The direction of imports. Each pkg is a prefix.
    depguard:
      rules:
        engine:
          files: ["${base-path}/engine/**"]
          list-mode: lax
          allow: [lianlian/engine]
          deny:
            - { pkg: lianlian/, desc: the engine imports nothing of ours }
        rules:
          files: ["${base-path}/room/*.go", "${base-path}/room/internal/**"]
          deny:
            - { pkg: lianlian/room/store, desc: the rules know no store }
            - { pkg: lianlian/hub, desc: the rules know no hub }
            - { pkg: lianlian/web, desc: the rules know no client }
        no-sockets-or-drivers:
          files:
            - ${base-path}/engine/**
            - ${base-path}/room/*.go
            - ${base-path}/room/internal/**
            - ${base-path}/hub/internal/live/**
          deny:
            - { pkg: net, desc: &sockets only the hub and its socket package know the network }
            - { pkg: golang.org/x/net, desc: *sockets }
            - { pkg: github.com/gorilla/websocket, desc: *sockets }
            - { pkg: lianlian/hub/internal/socket, desc: *sockets }
            - { pkg: database/sql, desc: &drivers a driver stays behind the store's interface }
            - { pkg: github.com/redis, desc: *drivers }
            - { pkg: modernc.org, desc: *drivers }
            - { pkg: lianlian/room/store/, desc: *drivers }
        game:
          files: ["${base-path}/room/internal/game/**", "!$test"]
          list-mode: lax
          allow: [lianlian/room/internal/words, lianlian/room/internal/club]
          deny:
            - { pkg: lianlian/room/internal/, desc: the rest of the rules is built on game }
        club:
          files: ["${base-path}/room/internal/club/**", "${base-path}/room/internal/rating/**"]
          list-mode: lax
          allow: [lianlian/room/internal/rating]
          deny:
            - { pkg: lianlian/, desc: a club's record knows nothing of rooms }
        one-mode:
          files: ["${base-path}/room/internal/modes/*/**", "!$test"]
          deny:
            - { pkg: lianlian/room/internal/modes, desc: a mode knows no other; what they share goes in game }
        modes:
          files:
            - ${base-path}/room/**
            - "!${base-path}/room/released.go"
            - "!${base-path}/room/internal/modes/**"
            - "!${base-path}/room/internal/format1/**"
            - "!$test"
          deny:
            - { pkg: lianlian/room/internal/modes/, desc: "a mode is named only by the list of modes, format1 and the released API" }
        stores:
          files: ["${base-path}/room/store/**"]
          list-mode: lax
          allow: [lianlian/room/store]
          deny:
            - { pkg: lianlian/, desc: "to a store, a room is only bytes" }
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
    rules:
      # The interfaces of commands and facts say what these do.
      - { path: room/internal/, linters: [revive], text: 'exported method \w+\.(Decide|Apply|Type|Public) should have comment' }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
