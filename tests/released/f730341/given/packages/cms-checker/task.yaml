name: cms-checker
title: cms-checker
time_limit: 1
memory_limit: 256
n_input: 2
infile: ""
outfile: ""
