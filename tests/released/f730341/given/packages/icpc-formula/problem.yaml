name: icpc-formula
type: scoring
validation: custom score
validator_flags: "1"
limits: {memory: 256}
