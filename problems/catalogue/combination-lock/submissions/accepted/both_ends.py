class Solution:
    def fewestClicks(self, start: str, target: str, jammed: list[str]) -> int:
        closed = set(jammed)
        if start in closed or target in closed:
            return -1

        # The newest level of each search. A code is closed once its neighbours have been tried.
        near, far = {start}, {target}
        clicks = 0
        while near and far:
            if not near.isdisjoint(far):
                return clicks
            if len(near) > len(far):
                near, far = far, near
            closed |= near
            near = {
                code[:wheel] + str((int(digit) + step) % 10) + code[wheel + 1 :]
                for code in near
                for wheel, digit in enumerate(code)
                for step in (1, -1)
            } - closed
            clicks += 1
        return -1
