# Marks a code as it leaves the queue, and searches from every copy.
from collections import deque


class Solution:
    def fewestClicks(self, start: str, target: str, jammed: list[str]) -> int:
        blocked = set(jammed)
        if start in blocked:
            return -1

        queue = deque([(start, 0)])
        while queue:
            code, clicks = queue.popleft()
            blocked.add(code)
            if code == target:
                return clicks
            for wheel, digit in enumerate(code):
                for step in (1, -1):
                    turned = code[:wheel] + str((int(digit) + step) % 10) + code[wheel + 1 :]
                    if turned not in blocked:
                        queue.append((turned, clicks + 1))
        return -1
