from itertools import groupby


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        return min(len(s), k + max(len(list(run)) for _, run in groupby(s)))
