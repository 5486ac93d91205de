"""Takes a capital for its small letter."""


class Solution:
    def smallestWindow(self, text: str, wanted: str) -> str:
        need = Counter(wanted.lower())
        have = Counter()
        formed = start = 0
        size, found = len(text) + 1, ""
        for end in range(len(text)):
            have[text[end].lower()] += 1
            if have[text[end].lower()] == need[text[end].lower()]:
                formed += 1
            while formed == len(need):
                if end - start + 1 < size:
                    size, found = end - start + 1, text[start : end + 1]
                gone = text[start].lower()
                have[gone] -= 1
                if have[gone] < need[gone]:
                    formed -= 1
                start += 1
        return found
