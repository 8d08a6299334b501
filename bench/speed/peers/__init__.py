"""Other judges, run offline on local files. Each fails unless every test was accepted."""

from .bapctools import Bapctools
from .base import Peer, Setter
from .dmoj import Dmoj
from .oj import OnlineJudgeTools
from .problemtools import Problemtools

ALL: tuple[type[Peer], ...] = (OnlineJudgeTools, Problemtools, Dmoj, Bapctools)

__all__ = ["ALL", "Peer", "Setter"]
