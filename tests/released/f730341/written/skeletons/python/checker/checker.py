# Judges one output. Read all of it before giving points, so that junk earns none.
import kit

check = kit.Checker()
n = check.input.int()
values = check.input.ints(n)
largest = check.answer.int()
value = check.output.int()
position = check.output.int()
check.output.end()
if value != largest:
    kit.reject(f"{value} is not the largest")
if not 1 <= position <= n or values[position - 1] != largest:
    kit.partial(0.5, "the value is right, but not its position")
kit.accept()
