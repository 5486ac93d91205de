# Adds up each wheel's distance from its target.
class Solution:
    def fewestClicks(self, start: str, target: str, jammed: list[str]) -> int:
        if start in jammed or target in jammed:
            return -1
        gaps = [abs(int(a) - int(b)) for a, b in zip(start, target)]
        return sum(min(gap, 10 - gap) for gap in gaps)
