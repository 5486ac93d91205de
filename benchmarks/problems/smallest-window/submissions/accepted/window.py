class Solution:
    def smallestWindow(self, text: str, wanted: str) -> str:
        missing = Counter(wanted)
        lacking = len(wanted)
        best = ""
        left = 0
        for right, letter in enumerate(text):
            if missing[letter] > 0:
                lacking -= 1
            missing[letter] -= 1
            while lacking == 0:
                if not best or right - left + 1 < len(best):
                    best = text[left : right + 1]
                missing[text[left]] += 1
                if missing[text[left]] > 0:
                    lacking += 1
                left += 1
        return best
