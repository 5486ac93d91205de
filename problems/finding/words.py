"""Text as words, so that case, accents, punctuation and endings make no difference."""

import re
import unicodedata
from collections.abc import Sequence

# They count only where nothing else was typed.
_FILLERS = frozenset(
    {"a", "an", "and", "at", "by", "for", "from", "in", "is", "of", "on", "or", "the", "to", "with"}
    | {"algo", "algorithm", "algorithms", "interview", "problem", "problems", "question"}
    | {"questions", "solution", "using", "lc", "leetcode", "neetcode", "how", "solve", "n"}
    | {"python", "java", "javascript", "cpp"}
)
_WORD = re.compile(r"\d+|[^\W\d_]+")
_APOSTROPHE = re.compile(r"['\u2019]")
_PLURAL = re.compile(r"(?<=..[^siu])s$")
_ENDING = re.compile(r"(.*[aeiouy].+?)(?:ing|ed|en)|(.{4,}t)ion")
_DOUBLED = re.compile(r"(?<=..)([bgmnpt])\1$")


def words_of(text: str) -> list[str]:
    """Digits part from letters, so `3Sum` is two words."""
    apart = unicodedata.normalize("NFKD", text).casefold()
    plain = "".join(each for each in apart if not unicodedata.combining(each))
    return _WORD.findall(_APOSTROPHE.sub("", plain))


def is_filler(word: str) -> bool:
    return word in _FILLERS


def without_fillers(words: Sequence[str]) -> list[str]:
    return [word for word in words if not is_filler(word)] or list(words)


def stem_of(word: str) -> str:
    """The same for `rotate`, `rotated` and `rotations`. It need not be a word itself."""
    stem = _PLURAL.sub("", word)
    if shorter := _ENDING.fullmatch(stem):
        stem = _DOUBLED.sub(r"\1", shorter[1] or shorter[2])
    if len(stem) > 3 and stem[-1] in "ey":
        return stem[:-1] + ("i" if stem[-1] == "y" else "")
    return stem
