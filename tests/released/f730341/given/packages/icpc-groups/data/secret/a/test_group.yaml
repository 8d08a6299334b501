max_score: 40
require_pass: sample
input_validator_args: ["2"]
