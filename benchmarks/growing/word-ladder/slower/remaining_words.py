from collections import deque

class Solution:
    def fewestChanges(self, begin, end, words):
        left = set(words) - {begin}
        if end not in left:
            return -1
        q = deque([(begin, 0)])
        while q:
            word, steps = q.popleft()
            if word == end:
                return steps
            near = [w for w in left if sum(a != b for a, b in zip(w, word)) == 1]
            for w in near:
                left.remove(w)
                q.append((w, steps + 1))
        return -1
