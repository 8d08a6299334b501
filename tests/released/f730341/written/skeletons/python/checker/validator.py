# Accepts only a well-formed input. Ask for every token, space and line break of your format.
import kit

test = kit.Validator()
n = test.int_line("n")
test.ints_line(n, "a")
test.finish()
