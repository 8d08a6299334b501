name: "Named files"
type: pass-fail
validator_flags: "case_sensitive"
uuid: 8f697480-3faa-87db-8f65-709174c45e3a
limits:
  memory: 256
  output: 64
