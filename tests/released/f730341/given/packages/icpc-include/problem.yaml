name: icpc-include
problem_format_version: 2025-09
limits: {time_limit: 1, memory: 256}
