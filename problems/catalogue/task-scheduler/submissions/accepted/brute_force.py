from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        left = Counter(tasks)
        ready_at = dict.fromkeys(left, 0)
        time = 0
        while left:
            time = max(time, min(ready_at.values()))
            kind = max((each for each in left if ready_at[each] <= time), key=left.get)
            time += 1
            left[kind] -= 1
            ready_at[kind] = time + n
            if left[kind] == 0:
                del left[kind], ready_at[kind]
        return time
