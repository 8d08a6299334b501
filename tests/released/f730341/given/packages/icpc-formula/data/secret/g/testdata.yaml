grading: custom
grader_flags: 8
range: 0 40
