# Lets the target through, jammed or not.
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
            for wheel, digit in enumerate(code):
                for step in (1, -1):
                    turned = code[:wheel] + str((int(digit) + step) % 10) + code[wheel + 1 :]
                    if turned not in clicks and (turned == target or turned not in blocked):
                        clicks[turned] = clicks[code] + 1
                        queue.append(turned)
        return -1
