# Replaces a letter where it first stands.
from collections import deque
from string import ascii_lowercase


class Solution:
    def fewestChanges(self, begin: str, end: str, words: list[str]) -> int:
        unvisited = set(words) - {begin}
        queue = deque([(begin, 0)])
        while queue:
            word, changes = queue.popleft()
            if word == end:
                return changes
            for place in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word.replace(word[place], letter, 1)
                    if changed in unvisited:
                        unvisited.remove(changed)
                        queue.append((changed, changes + 1))
        return -1
