"""Scans anew from every start."""


class Solution:
    def smallestWindow(self, text: str, wanted: str) -> str:
        found = ""
        for start in range(len(text)):
            missing, lacking = Counter(wanted), len(wanted)
            for end in range(start, len(text)):
                lacking -= missing[text[end]] > 0
                missing[text[end]] -= 1
                if not lacking:
                    if not found or end - start + 1 < len(found):
                        found = text[start : end + 1]
                    break
        return found
