# Compares each word that it visits with every word of the list.
from collections import deque


class Solution:
    def fewestChanges(self, begin: str, end: str, words: list[str]) -> int:
        changes = {begin: 0}
        queue = deque([begin])
        while queue:
            word = queue.popleft()
            if word == end:
                return changes[word]
            for other in words:
                if sum(a != b for a, b in zip(word, other)) == 1 and other not in changes:
                    changes[other] = changes[word] + 1
                    queue.append(other)
        return -1
