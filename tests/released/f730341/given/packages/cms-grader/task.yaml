name: cms-grader
title: cms-grader
time_limit: 1
memory_limit: 256
n_input: 1
infile: ""
outfile: ""
