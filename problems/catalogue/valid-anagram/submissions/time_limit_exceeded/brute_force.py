class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        tiles = list(s)
        for letter in t:
            if letter not in tiles:
                return False
            tiles.remove(letter)
        return not tiles
