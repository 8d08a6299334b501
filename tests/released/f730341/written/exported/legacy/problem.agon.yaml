# Only `agon import` reads this.
format: 1
exact_time_limit: false
input_file: "sum.in"
output_file: "sum.out"
