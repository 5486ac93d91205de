from collections import Counter


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        tiles = Counter(s)
        return all(tiles[letter] >= count for letter, count in Counter(t).items())
