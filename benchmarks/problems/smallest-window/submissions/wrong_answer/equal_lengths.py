"""Has a short cut for equal lengths that forgets anagrams."""


class Solution:
    def smallestWindow(self, text: str, wanted: str) -> str:
        if len(text) == len(wanted):
            return text if text == wanted else ""
        need = Counter(wanted)
        have = Counter()
        formed = start = 0
        size, found = len(text) + 1, ""
        for end in range(len(text)):
            have[text[end]] += 1
            if have[text[end]] == need[text[end]]:
                formed += 1
            while formed == len(need):
                if end - start + 1 < size:
                    size, found = end - start + 1, text[start : end + 1]
                gone = text[start]
                have[gone] -= 1
                if have[gone] < need[gone]:
                    formed -= 1
                start += 1
        return found
