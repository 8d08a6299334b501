"""The kit: what generators, validators, checkers and interactors in Python share.

It is the twin of the Rust kit, and a seed gives the same values in both. Ranges include both ends.
Importing it makes an uncaught exception exit with 3, a judge error, where Python's own 1 would
read as a wrong answer.
"""

from __future__ import annotations

import os
import sys

# A checker starts once for each test, and importing `typing` would slow every start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, MutableSequence, Sequence
    from types import TracebackType
    from typing import NoReturn, TypeVar

    T = TypeVar("T")

# Inside a class with a method called `int`, that name no longer means the type.
Int = int
Edge = tuple[int, int]

_MASK = 2**64 - 1
_LEAST, _GREATEST = -(2**63), 2**63 - 1
_BOM = b"\xef\xbb\xbf"


def tr(english: T, greek: T) -> T:
    """Picks the text in the student's language."""
    return greek if os.environ.get("AGON_LANG") == "el" else english


def accept() -> NoReturn:
    sys.exit(0)


def reject(reason: str) -> NoReturn:
    """A wrong answer, with the reason that the student reads."""
    _quit(1, reason)


def partial(share: float, reason: str) -> NoReturn:
    """Gives `share`, from 0 to 1, of the test's worth."""
    _quit(7, f"points {float(share)} {reason}")


def fail(reason: str) -> NoReturn:
    """A fault of the problem, never of the student."""
    _quit(3, reason)


def _quit(code: int, reason: str) -> NoReturn:
    print(reason, file=sys.stderr)
    sys.exit(code)


def _crash(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    try:
        sys.__excepthook__(kind, error, trace)
        sys.stderr.flush()
    finally:
        os._exit(3)


sys.excepthook = _crash


def _canonical_int(token: bytes) -> int | None:
    """A 64-bit integer in its one plain spelling: no `+`, no leading zero, no `-0`."""
    if len(token) > 20:
        return None
    try:
        value = int(token)
    except ValueError:
        return None
    return value if _LEAST <= value <= _GREATEST and b"%d" % value == token else None


def _text(token: bytes) -> str:
    return token.decode(errors="replace")


def _quoted(token: bytes) -> str:
    text = _text(token[:200])
    return f'"{text[:30]}…"' if len(text) > 30 else f'"{text}"'


def _words(items: Iterable[object]) -> Iterator[str]:
    for item in items:
        if hasattr(item, "__iter__") and not isinstance(item, str):
            yield from _words(item.__iter__())
        else:
            yield str(item)


class Rng:
    """SplitMix64. Pinned test hashes depend on each method, so none may ever change."""

    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    @classmethod
    def from_seed(cls, seed: int) -> Rng:
        return cls(seed)

    @classmethod
    def from_text(cls, text: str) -> Rng:
        """Seeds from the 64-bit FNV-1a hash of `text`."""
        digest = 0xCBF29CE484222325
        for byte in text.encode():
            digest = (digest ^ byte) * 0x100000001B3 & _MASK
        return cls(digest)

    def next_u64(self) -> int:
        mixed = self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB & _MASK
        return mixed ^ (mixed >> 31)

    def range(self, low: int, high: int) -> int:
        """A uniform value of a non-empty range, of at most 2^64 values."""
        span = high - low
        if not 0 <= span <= _MASK:
            raise ValueError(f"the range {low}..{high} is empty, or wider than 64 bits")
        mask = (1 << span.bit_length()) - 1
        while True:
            offset = self.next_u64() & mask
            if offset <= span:
                return low + offset

    def any_magnitude(self, low: int, high: int) -> int:
        """A value whose distance from `low` has a uniform number of bits, so that small, middling
        and huge values are all common."""
        bits = self.range(0, (high - low).bit_length())
        return self.range(low, min(high, low + (1 << bits) - 1))

    def index(self, size: int) -> int:
        """A uniform value from 0 to `size - 1`."""
        return self.range(0, size - 1)

    def one_in(self, times: int) -> bool:
        """True once in `times`, on average."""
        return self.index(times) == 0

    def pick(self, items: Sequence[T]) -> T:
        return items[self.index(len(items))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.range(0, last)
            items[last], items[other] = items[other], items[last]

    def partition(self, total: int, parts: int, low: int, high: int) -> list[int]:
        """`parts` values, each from `low` to `high`, that add up to `total`."""
        if parts < 0 or not low * parts <= total <= high * parts:
            raise ValueError(f"{parts} values in {low}..{high} cannot add up to {total}")
        spare = total - low * parts
        cuts = [0, *sorted(self.range(0, spare) for _ in range(1, parts)), spare]
        sizes = [min(high, low + cuts[part + 1] - cuts[part]) for part in range(parts)]
        clipped = total - sum(sizes)
        for part in range(parts):
            added = min(clipped, high - sizes[part])
            sizes[part] += added
            clipped -= added
        self.shuffle(sizes)
        return sizes

    def tree(self, n: int, reach: int) -> list[Edge]:
        """A tree on the vertices from 0 to `n - 1` as (parent, child) edges, each parent among the
        `reach` vertices before its child: a reach of 1 gives a path, and of `n` a shallow tree."""
        return [(child - 1 - self.index(min(child, reach)), child) for child in range(1, n)]

    def connected_multigraph(self, n: int, m: int) -> list[Edge]:
        """A connected graph of `m >= n - 1` edges, which may have loops and parallel edges."""
        edges = self.tree(n, n)
        while len(edges) < m:
            edges.append((self.index(n), self.index(n)))
        return edges

    def disguise(self, edges: list[Edge], n: int, fixed: int) -> None:
        """Hides how a graph was made: renames the vertices from `fixed` up, and shuffles the edges
        and their two ends."""
        renamed = list(range(fixed, n))
        self.shuffle(renamed)
        names = [*range(min(fixed, n)), *renamed]
        for position, (start, end) in enumerate(edges):
            edge = (names[start], names[end])
            edges[position] = edge if self.one_in(2) else (edge[1], edge[0])
        self.shuffle(edges)


class _ChosenRng(Rng):
    """Lets the judge see and choose what a generator draws, so that it can simplify a failing
    input. `AGON_CHOICES` is `record`, or `replay` and the values."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._mode, *self._given = os.environ["AGON_CHOICES"].split()
        self._draws = 0

    def range(self, low: int, high: int) -> int:
        value = super().range(low, high)
        # A loop that draws until it gets something new would never end on the simplest values.
        if self._draws == 4000:
            fail("too many draws for AGON_CHOICES")
        if self._mode == "replay":
            value = int(self._given[self._draws]) if self._draws < len(self._given) else low - 1
            if not low <= value <= high:
                value = max(low, min(high, 0))
        self._draws += 1
        sys.stderr.write(f"agon-choice {low} {high} {value}\n")
        return value


class Bounds:
    """The bounds of `problem.toml`, as narrowed by the test's subtask. Asking for a name that it
    lacks ends the program."""

    def __init__(self) -> None:
        text = os.environ.get("AGON_BOUNDS", "")
        self._known: dict[str, tuple[int, int]] = {}
        try:
            for entry in text.split():
                name, ends = entry.split("=")
                low, high = ends.split("..")
                self._known[name] = (int(low), int(high))
        except ValueError:
            fail(f"AGON_BOUNDS is malformed: {text}")

    def range(self, name: str) -> tuple[int, int]:
        return self._known.get(name) or fail(f"problem.toml has no bound named {name}")

    def min(self, name: str) -> int:
        return self.range(name)[0]

    def max(self, name: str) -> int:
        return self.range(name)[1]


class Generator:
    """Writes one test input to standard output. Its `rng` is seeded from the arguments, the bounds
    and `AGON_SEED`, so each call gives its own test."""

    def __init__(self) -> None:
        self._args = sys.argv[1:]
        variables = [os.environ.get(name, "") for name in ("AGON_BOUNDS", "AGON_SEED")]
        source = _ChosenRng if os.environ.get("AGON_CHOICES") else Rng
        self.rng = source.from_text("\n".join([" ".join(self._args), *variables]))
        self.bounds = Bounds()

    def arg(self, position: int) -> str:
        """The argument at `position`, counted from 0."""
        if position >= len(self._args):
            fail(f"the generator needs {position + 1} arguments")
        return self._args[position]

    def line(self, *items: object) -> None:
        """Writes numbers, texts, and the items of iterables, with single spaces between them, then
        a line break."""
        print(" ".join(_words(items)))


class Validator:
    """Reads a test input from standard input, strictly: every space and line break must be asked
    for. The first fault ends the program, naming its line."""

    def __init__(self) -> None:
        self.bounds = Bounds()
        self._text = sys.stdin.buffer.read()
        # With every separator as a zero byte, one `find` gives a token's end.
        self._ends = self._text.translate(bytes(33) + b"x" * 223) + b"\0"
        self._position = 0
        # Lets `verify` tell which bounds the tests reach.
        self._seen: dict[str, tuple[int, int]] = {}

    def word(self) -> str:
        """A non-empty run of characters up to the next space or line break."""
        return _text(self._token())

    def int(self, name: str) -> Int:
        """An integer within the bound called `name`."""
        value = self.int_in(_LEAST, _GREATEST, name)
        self.bound(name, value)
        return value

    def int_in(self, low: Int, high: Int, name: str) -> Int:
        """An integer within a range that depends on the input, such as a vertex below `n`."""
        token = self._token()
        value = _canonical_int(token)
        if value is None:
            self._invalid(f"expected an integer for {name}, found {_quoted(token)}")
        self._within(low, high, name, value)
        return value

    def int_line(self, name: str) -> Int:
        """A line that holds one integer."""
        return self.ints_line(1, name)[0]

    def ints_line(self, count: Int, name: str) -> list[Int]:
        """A line of `count` integers, empty when `count` is 0."""
        values = []
        for index in range(count):
            if index > 0:
                self.space()
            values.append(self.int(name))
        self.newline()
        return values

    def bound(self, name: str, value: Int) -> None:
        """Holds a computed value, such as a sum or a length, to the bound called `name`."""
        seen = self._seen.get(name)
        if seen is None or not seen[0] <= value <= seen[1]:
            self._within(*self.bounds.range(name), name, value)
            least, greatest = seen or (value, value)
            self._seen[name] = (min(least, value), max(greatest, value))

    def space(self) -> None:
        self._expect(b" ", "expected one space")

    def newline(self) -> None:
        self._expect(b"\n", "expected the end of the line")

    def require(self, holds: bool, reason: str) -> None:
        if not holds:
            self._invalid(reason)

    def finish(self) -> None:
        """Requires the end of the input, and reports the values seen."""
        self.require(self._position == len(self._text), "expected the end of the input")
        for name, (least, greatest) in self._seen.items():
            print(f"{name}={least}..{greatest}")

    def _token(self) -> bytes:
        start, self._position = self._position, self._ends.find(0, self._position)
        return self._text[start : self._position] or self._invalid("expected a token")

    def _within(self, low: Int, high: Int, name: str, value: Int) -> None:
        if not low <= value <= high:
            self._invalid(f"{name} = {value} is outside {low}..{high}")

    def _expect(self, byte: bytes, reason: str) -> None:
        self.require(self._text.startswith(byte, self._position), reason)
        self._position += 1

    def _invalid(self, reason: str) -> NoReturn:
        line = 1 + self._text.count(b"\n", 0, self._position)
        reject(f"line {line}: {reason}")


def _split(descriptor: int) -> Iterator[bytes]:
    """Yields each token as soon as the byte after it has arrived."""
    unfinished = bytearray()
    while chunk := os.read(descriptor, 1 << 16):
        tokens = chunk.split()
        tail = b"" if chunk[-1:].isspace() else tokens.pop()
        if unfinished and len(tail) < len(chunk):
            if not chunk[:1].isspace():
                unfinished += tokens.pop(0)
            yield bytes(unfinished)
            unfinished.clear()
        yield from tokens
        unfinished += tail
    if unfinished:
        yield bytes(unfinished)


class Tokens:
    """A stream of tokens. A fault in the contestant's stream is a wrong answer; in the input or
    the reference's answer it is a judge error."""

    def __init__(self, descriptor: Int, contestant: bool) -> None:
        self._tokens = _split(descriptor)
        self._contestant = contestant
        self._started = False

    def next_word(self) -> str | None:
        """The next token, or `None` at the end."""
        return _text(self._next()) or None

    def word(self) -> str:
        return _text(self._token())

    def int(self) -> Int:
        token = self._token()
        value = _canonical_int(token)
        if value is None:
            fault = tr("expected a 64-bit integer, found", "αναμενόταν ακέραιος 64 bit, βρέθηκε")
            self.blame(f"{fault} {_quoted(token)}")
        return value

    def int_in(self, low: Int, high: Int, name: str) -> Int:
        """An integer from `low` to `high`; `name` says what it is in the message."""
        value = self.int()
        if not low <= value <= high:
            outside = tr("is outside", "είναι εκτός του διαστήματος")
            self.blame(f"{name} = {value} {outside} {low}..{high}")
        return value

    def ints(self, count: Int) -> list[Int]:
        return [self.int() for _ in range(count)]

    def one_of(self, choices: Sequence[str]) -> Int:
        """One of `choices`, as its position among them."""
        token = self._token()
        if _text(token) not in choices:
            expected, found = tr("expected", "αναμενόταν"), tr("found", "βρέθηκε")
            self.blame(f"{expected} {tr(' or ', ' ή ').join(choices)}, {found} {_quoted(token)}")
        return choices.index(_text(token))

    def end(self) -> None:
        """Requires that no token is left."""
        if token := self._next():
            fault = tr("extra output after the answer:", "περιττή έξοδος μετά την απάντηση:")
            self.blame(f"{fault} {_quoted(token)}")

    def blame(self, reason: str) -> NoReturn:
        """Ends the program, blaming whoever wrote this stream."""
        if self._contestant:
            reject(reason)
        fail(reason)

    def _next(self) -> bytes:
        for token in self._tokens:
            start = 0
            while not self._started and token.startswith(_BOM, start):
                start += len(_BOM)
            if start < len(token):
                self._started = True
                return token[start:]
        return b""

    def _token(self) -> bytes:
        return self._next() or self.blame(
            tr("the output ends too early", "η έξοδος τελειώνει πρόωρα")
        )


def _open(position: int, contestant: bool) -> Tokens:
    if position >= len(sys.argv):
        fail("a file argument is missing")
    return Tokens(os.open(sys.argv[position], os.O_RDONLY), contestant)


class Checker:
    """The three files that a checker compares, and in `args` the words after its name in
    `problem.toml`. Checkers and interactors speak testlib's protocol."""

    def __init__(self) -> None:
        self.input = _open(1, contestant=False)
        self.output = _open(2, contestant=True)
        self.answer = _open(3, contestant=False)
        self.args = sys.argv[4:]

    def finish(self) -> NoReturn:
        """Accepts, unless the output goes on."""
        self.output.end()
        accept()


class Interactor:
    """A test's input, the conversation with the contestant's program, and in `args` the words
    after the interactor's name in `problem.toml`."""

    def __init__(self) -> None:
        self.input = _open(1, contestant=False)
        self.contestant = Tokens(sys.stdin.fileno(), contestant=True)
        self.args = sys.argv[4:]

    def say(self, *items: object) -> None:
        """Sends one line, made as by `Generator.line`, and flushes it."""
        print(" ".join(_words(items)), flush=True)
