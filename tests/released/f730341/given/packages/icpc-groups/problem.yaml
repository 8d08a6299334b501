name: icpc-groups
problem_format_version: 2025-09
type: scoring
license: cc0
limits: {time_limit: 1, memory: 256, output: 4}
