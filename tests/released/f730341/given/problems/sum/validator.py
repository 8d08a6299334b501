import kit

test = kit.Validator()
test.int("a")
test.space()
test.int_line("b")
test.finish()
