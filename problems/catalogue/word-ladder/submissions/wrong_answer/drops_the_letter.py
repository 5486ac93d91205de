# Leaves the letter out of a pattern, with nothing in its place.
from collections import defaultdict, deque


class Solution:
    def fewestChanges(self, begin: str, end: str, words: list[str]) -> int:
        def patterns(word: str) -> list[str]:
            return [word[:place] + word[place + 1 :] for place in range(len(word))]

        buckets = defaultdict(list)
        for word in words:
            for pattern in patterns(word):
                buckets[pattern].append(word)

        changes = {begin: 0}
        queue = deque([begin])
        while queue:
            word = queue.popleft()
            if word == end:
                return changes[word]
            for pattern in patterns(word):
                for neighbour in buckets.pop(pattern, []):
                    if neighbour not in changes:
                        changes[neighbour] = changes[word] + 1
                        queue.append(neighbour)
        return -1
