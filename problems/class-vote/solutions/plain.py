n, m = map(int, input().split())
votes = [0] * (m + 1)
for choice in map(int, input().split()):
    votes[choice] += 1

most = max(votes[1:])
winners = [place for place in range(1, m + 1) if votes[place] == most]
print(most)
print(*winners)
