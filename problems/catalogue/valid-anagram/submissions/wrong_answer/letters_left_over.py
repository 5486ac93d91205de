from collections import Counter


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        needed = Counter(t)
        return all(needed[letter] >= count for letter, count in Counter(s).items())
