# Has Greek in Windows-1253, and declares it: -*- coding: cp1253 -*-
# verdict: AC
# problem: products
# language: python pypy

# Διαβάζουμε το πλήθος των ερωτημάτων.
for _ in range(int(input())):
    α, β, μ = map(int, input().split())
    print(α * β % μ)
