class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted = set(t)
        places = [place for place, letter in enumerate(s) if letter in wanted]
        pieces = [(end - start + 1, start) for start, end in zip(places, places[len(t) - 1 :])]
        length, start = min(pieces, default=(0, 0))
        return s[start : start + length]
