version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    misspell:
      ignore-rules: [adress, dialog, doub, instrumentos, ocasion]
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      # The order inside server/ is checked by tools/importorder.
      rules:
        outside-the-server:
          files: ["**/realtime/**", "**/seatmaps/**", "**/loadtest/**", "!**/loadtest/rig/**", "!$test"]
          deny:
            - pkg: parkett/server
              desc: the hub, the plans and the load tests stand on their own
  exclusions:
    generated: strict
    presets: [std-error-handling]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gci, gofumpt]
  settings:
    gci:
      sections: [standard, default, localmodule]
    gofumpt:
      module-path: parkett
