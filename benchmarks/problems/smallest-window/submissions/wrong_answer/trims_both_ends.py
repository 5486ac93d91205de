"""Greedily trims the left end, then the right."""


class Solution:
    def smallestWindow(self, text: str, wanted: str) -> str:
        spare = Counter(text)
        spare.subtract(wanted)
        if min(spare.values()) < 0:
            return ""
        left, right = 0, len(text) - 1
        while spare[text[left]] > 0:
            spare[text[left]] -= 1
            left += 1
        while spare[text[right]] > 0:
            spare[text[right]] -= 1
            right -= 1
        return text[left : right + 1]
