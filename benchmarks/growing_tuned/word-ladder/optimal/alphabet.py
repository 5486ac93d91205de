import string


class Solution:
    def fewestChanges(self, begin: str, end: str, words: List[str]) -> int:
        left = set(words)
        q = deque([(begin, 0)])
        while q:
            word, d = q.popleft()
            if word == end:
                return d
            for i in range(len(word)):
                for c in string.ascii_lowercase:
                    letters = list(word)
                    letters[i] = c
                    new = "".join(letters)
                    if new in left:
                        left.remove(new)
                        q.append((new, d + 1))
        return -1
