from bisect import bisect_left


def main() -> None:
    with open("kites.in") as source:
        source.readline()
        heights = list(map(int, source.readline().split()))
    lowest: list[int] = []
    for height in heights:
        place = bisect_left(lowest, height)
        if place == len(lowest):
            lowest.append(height)
        else:
            lowest[place] = height
    with open("kites.out", "w") as target:
        print(len(lowest), file=target)


main()
