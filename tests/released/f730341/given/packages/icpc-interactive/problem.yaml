name: icpc-interactive
problem_format_version: 2025-09
type: interactive
limits: {time_limit: 1, memory: 256}
