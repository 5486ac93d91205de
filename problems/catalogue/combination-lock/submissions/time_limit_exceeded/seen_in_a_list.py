# Keeps the codes that it has seen in a list.
from collections import deque


class Solution:
    def fewestClicks(self, start: str, target: str, jammed: list[str]) -> int:
        if start in jammed:
            return -1

        seen = [start]
        queue = deque([(start, 0)])
        while queue:
            code, clicks = queue.popleft()
            if code == target:
                return clicks
            for wheel, digit in enumerate(code):
                for step in (1, -1):
                    turned = code[:wheel] + str((int(digit) + step) % 10) + code[wheel + 1 :]
                    if turned not in seen and turned not in jammed:
                        seen.append(turned)
                        queue.append((turned, clicks + 1))
        return -1
