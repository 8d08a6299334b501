# Has a dataclass with postponed annotations, copies it by pickle, and reads with fileinput.
# verdict: AC
# problem: products
# language: python pypy

from __future__ import annotations

import fileinput
import pickle
from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, order=True)
class Mint:
    value: int
    mod: int
    default_mod: ClassVar[int] = 998244353

    def __mul__(self, other: Mint) -> Mint:
        return Mint(self.value * other.value % self.mod, self.mod)


for line in list(fileinput.input())[1:]:
    a, b, m = map(int, line.split())
    print(pickle.loads(pickle.dumps(Mint(a, m) * Mint(b, m))).value)
