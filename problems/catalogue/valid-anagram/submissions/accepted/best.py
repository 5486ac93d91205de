class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        if len(s) != len(t):
            return False
        tiles = [0] * 26
        for letter in s:
            tiles[ord(letter) - ord("a")] += 1
        for letter in t:
            index = ord(letter) - ord("a")
            if tiles[index] == 0:
                return False
            tiles[index] -= 1
        # The lengths are equal, so no tile is left over.
        return True
