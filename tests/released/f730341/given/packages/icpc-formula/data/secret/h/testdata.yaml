on_reject: continue
grader_flags: avg always_accept
accept_score: 60
reject_score: 2
range: 0 60
output_validator_flags: "10"
