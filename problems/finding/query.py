"""Reading what was typed: an address, a problem's number, and terms that must all be matched."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from problems.finding.synonyms import Phrase, leading_phrase
from problems.finding.vocabulary import Vocabulary
from problems.finding.words import is_filler, without_fillers, words_of

# The rest is not read, which bounds the cost of any query.
LONGEST_QUERY = 200
MOST_WORDS = 16

_ADDRESS = re.compile(r"/problems/([\w-]+)")
_LEETCODE = re.compile(r"\bleet[ -]code", re.IGNORECASE)
_MARKED_NUMBER = re.compile(
    r"(?:#|\b(?:leetcode|lc|no|problem|question|q))\W*(\d+)\b|^(\d+)[.:)]|^([1-9]\d+)\s",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Term:
    """Some typed words that belong together. Any one of its phrases will do."""

    typed: Phrase
    others: tuple[Phrase, ...]


@dataclass(frozen=True)
class Query:
    # The part of a pasted address that names a problem.
    slug: str
    # One that is written as a problem's number is, such as `#200`, `lc 42` or `1.`.
    number: str
    terms: tuple[Term, ...]
    # The words that are looked for, if a slip was corrected.
    corrected: str


def slug_in(address: str) -> str:
    found = _ADDRESS.search(address)
    return found[1].casefold() if found else ""


def number_word(digits: str) -> str:
    """Stands for a problem's number among words. No typed word looks like it."""
    return f"#{digits.lstrip('0')}"


def read_query(text: str, vocabulary: Vocabulary) -> Query:
    text = _LEETCODE.sub("leetcode", text.strip()[:LONGEST_QUERY])
    slug = slug_in(text)
    marked = None if slug else _MARKED_NUMBER.search(text)
    number = "".join(marked.groups("")) if marked else ""
    if marked:
        text = f"{text[: marked.start()]} {number} {text[marked.end() :]}"
    typed = list(_joined(words_of(slug or text)[:MOST_WORDS], vocabulary))
    words = [part for word in typed for part in vocabulary.mend(word)]
    is_corrected = "".join(words) != "".join(typed)
    return Query(slug, number, _terms(words), " ".join(words) if is_corrected else "")


def _joined(words: list[str], vocabulary: Vocabulary) -> Iterator[str]:
    """Makes one word of `sub array` and of `k-th`."""
    while words:
        pair = words[:2]
        is_one = all(map(str.isalpha, pair)) and not all(map(vocabulary.forms_of, pair))
        length = 2 if is_one and vocabulary.forms_of("".join(pair)) else 1
        yield "".join(words[:length])
        words = words[length:]


def _terms(words: Sequence[str]) -> tuple[Term, ...]:
    terms = []
    while words:
        length, others = leading_phrase(words)
        typed, words = words[:length], words[length:]
        if typed[0].isdecimal() and length == 1 and not typed[0].startswith("0"):
            others = [*others, (number_word(typed[0]),)]
        terms.append(Term(tuple(without_fillers(typed)), tuple(others)))
    telling = [term for term in terms if not is_filler(term.typed[0])]
    return tuple(dict.fromkeys(telling or terms))
