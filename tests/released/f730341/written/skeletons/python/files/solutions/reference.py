# The right solution, which writes the answers. It uses the files that problem.toml names.
with open("task.in") as source, open("task.out", "w") as out:
    source.readline()
    print(max(map(int, source.readline().split())), file=out)
