name: icpc-passes
problem_format_version: 2025-09
type: multi-pass
limits: {time_limit: 1, memory: 256, validation_passes: 2}
