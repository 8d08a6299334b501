import kit

out = kit.Generator()
out.line(*(out.rng.range(*out.bounds.range(name)) for name in "ab"))
