max_score: 60
score_aggregation: sum
output_validator_args: [float_absolute_tolerance, "1.5"]
