# Adds a power of ten to the whole code.
from collections import deque


class Solution:
    def fewestClicks(self, start: str, target: str, jammed: list[str]) -> int:
        blocked = set(jammed)
        if start in blocked:
            return -1

        clicks = {start: 0}
        queue = deque([start])
        while queue:
            code = queue.popleft()
            if code == target:
                return clicks[code]
            for wheel in range(len(code)):
                for step in (1, -1):
                    number = (int(code) + step * 10**wheel) % 10 ** len(code)
                    turned = str(number).zfill(len(code))
                    if turned not in clicks and turned not in blocked:
                        clicks[turned] = clicks[code] + 1
                        queue.append(turned)
        return -1
