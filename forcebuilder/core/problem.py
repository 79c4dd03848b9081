"""What is wrong with a build, or still open in it."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import NamedTuple

from forcebuilder.core.address import Address, Edit


class Severity(StrEnum):
    """Listed from the worst down."""

    ERROR = "error"
    GM = "gm"
    TODO = "todo"
    WARNING = "warning"

    @property
    def rank(self) -> int:
        return _RANKS[self]


_RANKS = {severity: rank for rank, severity in enumerate(Severity)}


class Verdict(StrEnum):
    LEGAL = "legal"
    INCOMPLETE = "incomplete"
    AWAITING_GM = "awaiting-gm"
    ILLEGAL = "illegal"
    UNREADABLE = "unreadable"

    @property
    def label(self) -> str:
        return "Awaiting the GM" if self is Verdict.AWAITING_GM else self.capitalize()


class Flag(NamedTuple):
    """What a rule says about a pick. It locks an option, and becomes a problem if taken."""

    code: str
    severity: Severity
    message: str
    """A plain sentence with the actual and the allowed figure."""
    brief: str = ""
    """The reason in a few lower-case words, to stand beside an option."""
    word: tuple[Edit, ...] = ()
    """The edits that record the GM's word, where that is what is missing."""
    needs_pack: bool = False
    """It is about a pick whose pack is missing or faulty."""


def error(code: str, message: str, brief: str = "") -> Flag:
    return Flag(code, Severity.ERROR, message, brief)


def todo(code: str, message: str) -> Flag:
    return Flag(code, Severity.TODO, message)


def warning(code: str, message: str, brief: str = "") -> Flag:
    return Flag(code, Severity.WARNING, message, brief)


def worst(flags: Iterable[Flag]) -> Flag | None:
    return min(flags, key=lambda flag: flag.severity.rank, default=None)


def blocked(flags: Iterable[Flag]) -> bool:
    return any(flag.severity is Severity.ERROR for flag in flags)


class Problem(NamedTuple):
    address: Address
    flag: Flag


Judge = Callable[[Address, Flag], Flag]
"""Gives a flag as it stands after the GM's decisions: waived, refused or unchanged."""
Sieve = Callable[[list[Flag]], list[Flag]]
"""`Findings.unwaived`, for one address."""

NOT_ALLOWED = "not-allowed"
_NO_ENTRY = ("unknown-id", NOT_ALLOWED)


class Findings:
    """Collects the problems met while a build is replayed."""

    def __init__(self, judge: Judge = lambda _, flag: flag) -> None:
        self.problems: list[Problem] = []
        self._judge = judge

    def add(self, address: Address, *flags: Flag) -> None:
        for flag in flags:
            self.problems.append(Problem(address, self._judge(address, flag)))

    def unfinished(self, address: Address) -> bool:
        return any(at == address and flag.severity is Severity.TODO for at, flag in self.problems)

    def unwaived(self, address: Address, flags: Iterable[Flag]) -> list[Flag]:
        """The flags that still count. No waiver can give effect to an entry that is missing."""
        left = []
        for flag in flags:
            judged = flag if flag.code in _NO_ENTRY else self._judge(address, flag)
            if judged.severity.rank <= flag.severity.rank:
                left.append(judged)
        return left

    def admit(self, address: Address, flags: Iterable[Flag]) -> bool:
        """Record what the rules say about a pick, and answer whether it takes effect."""
        found = list(flags)
        if not found:
            return True
        self.add(address, *found)
        return not blocked(self.unwaived(address, found))


def verdict(problems: Iterable[Problem]) -> Verdict:
    flag = worst(problem.flag for problem in problems)
    return _VERDICTS[flag.severity] if flag else Verdict.LEGAL


_VERDICTS = {
    Severity.ERROR: Verdict.ILLEGAL,
    Severity.GM: Verdict.AWAITING_GM,
    Severity.TODO: Verdict.INCOMPLETE,
    Severity.WARNING: Verdict.LEGAL,
}
