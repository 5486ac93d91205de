"""The words that a search knows, and which of them a typed word may stand for."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches

from problems.finding.synonyms import SYNONYM_WORDS
from problems.finding.words import is_filler, stem_of

_SHORTEST_MENDED = 4
_LONGEST_MENDED = 30
_LAST_LETTER = chr(0x10FFFF)


class Vocabulary:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = sorted(SYNONYM_WORDS.union(words))
        self._by_stem: dict[str, list[str]] = defaultdict(list)
        for word in self._words:
            self._by_stem[stem_of(word)].append(word)

    def forms_of(self, word: str) -> list[str]:
        return self._by_stem.get(stem_of(word), [])

    def starting_with(self, word: str) -> list[str]:
        """A number is never the start of another."""
        if word[-1].isdecimal():
            return []
        start, end = (bisect_left(self._words, each) for each in (word, word + _LAST_LETTER))
        return self._words[start:end]

    def holding(self, word: str) -> list[str]:
        """For a word that is known in no other way, as in a script that has no spaces."""
        is_telling = len(word) >= _SHORTEST_MENDED or not word.isascii()
        if not is_telling or self._knows(word):
            return []
        return [each for each in self._words if word in each]

    def mend(self, word: str) -> list[str]:
        """Parts words that were run together, or corrects a slip. Others come back as they are."""
        if len(word) > _LONGEST_MENDED or self._knows(word):
            return [word]
        if len(word) < _SHORTEST_MENDED:
            # Of so few letters, only their order can be put right.
            swapped = (word[1::-1] + word[2:], word[0] + word[:0:-1])
            return [next((each for each in swapped if len(each) > 2 and self.forms_of(each)), word)]
        closest = self._closest_to(word)
        # `arrray` is a slip, but `twosum` and `ksum` are two words each.
        for cut in range(1, len(word) - 2):
            parts = [word[:cut], word[cut:]]
            if all(map(self.forms_of, parts)) and (cut > 2 or closest in ([], parts[1:])):
                return parts
        return closest or [word]

    def _knows(self, word: str) -> bool:
        is_plain = word[-1].isdecimal() or is_filler(word)
        return is_plain or bool(self.forms_of(word) or self.starting_with(word))

    def _closest_to(self, word: str) -> list[str]:
        # Comparing is dear, and a slip leaves the length and one end much as they were.
        near = [
            each
            for each in self._words
            if abs(len(each) - len(word)) <= 2 and (each[0] == word[0] or each[-2:] == word[-2:])
        ]
        return get_close_matches(word, near, 1, 0.75 if len(word) == _SHORTEST_MENDED else 0.8)
