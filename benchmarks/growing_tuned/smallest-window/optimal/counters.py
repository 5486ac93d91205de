from collections import Counter
class Solution:
    def smallestWindow(self, text, wanted):
        need, have = Counter(wanted), Counter()
        left, best = 0, None
        for right, ch in enumerate(text):
            have[ch] += 1
            while all(have[c] >= k for c, k in need.items()):
                if best is None or right + 1 - left < best[1] - best[0]:
                    best = (left, right + 1)
                have[text[left]] -= 1
                left += 1
        return text[best[0]:best[1]] if best else ""
