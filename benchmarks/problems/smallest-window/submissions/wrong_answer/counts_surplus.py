"""Counts a letter as complete again with each spare copy."""


class Solution:
    def smallestWindow(self, text: str, wanted: str) -> str:
        need = Counter(wanted)
        have = Counter()
        formed = start = 0
        size, found = len(text) + 1, ""
        for end in range(len(text)):
            have[text[end]] += 1
            if text[end] in need and have[text[end]] >= need[text[end]]:
                formed += 1
            while formed >= len(need) and start <= end:
                if end - start + 1 < size:
                    size, found = end - start + 1, text[start : end + 1]
                gone = text[start]
                have[gone] -= 1
                if have[gone] < need[gone]:
                    formed -= 1
                start += 1
        return found
