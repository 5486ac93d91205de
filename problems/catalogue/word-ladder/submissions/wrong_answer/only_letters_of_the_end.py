# Only ever writes the letter that the end has in that place.
from collections import deque


class Solution:
    def fewestChanges(self, begin: str, end: str, words: list[str]) -> int:
        unvisited = set(words) - {begin}
        queue = deque([(begin, 0)])
        while queue:
            word, changes = queue.popleft()
            if word == end:
                return changes
            for place in range(len(word)):
                left, right = word[:place], word[place + 1 :]
                for letter in end[place]:
                    changed = left + letter + right
                    if changed in unvisited:
                        unvisited.remove(changed)
                        queue.append((changed, changes + 1))
        return -1
