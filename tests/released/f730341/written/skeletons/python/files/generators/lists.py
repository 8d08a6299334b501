# Prints one test. `min` and `max` reach the ends of the bounds; add modes for your own task.
import kit

out = kit.Generator()
mode = out.arg(0)
low, high = out.bounds.range("a")
if mode == "min":
    values = [low] * out.bounds.min("n")
elif mode == "max":
    values = [high] * out.bounds.max("n")
elif mode == "random":
    n = out.rng.range(*out.bounds.range("n"))
    values = [out.rng.range(low, high) for _ in range(n)]
else:
    kit.fail(f"unknown mode {mode}")
out.line(len(values))
out.line(values)
