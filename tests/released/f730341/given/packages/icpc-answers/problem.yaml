name: icpc-answers
problem_format_version: 2025-09
type: submit-answer
limits: {time_limit: 1, memory: 256}
