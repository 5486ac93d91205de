class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        bits = 0
        for letter in s + t:
            bits ^= ord(letter)
        return len(s) == len(t) and bits == 0
