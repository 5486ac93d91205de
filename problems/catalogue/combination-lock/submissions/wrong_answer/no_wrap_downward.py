# Goes from 9 to 0, but not from 0 to 9.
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
                    turned = code[:wheel] + str(max(0, int(digit) + step) % 10) + code[wheel + 1 :]
                    if turned not in clicks and turned not in blocked:
                        clicks[turned] = clicks[code] + 1
                        queue.append(turned)
        return -1
