grading: default
grader_flags: max accept_if_any_accepted
