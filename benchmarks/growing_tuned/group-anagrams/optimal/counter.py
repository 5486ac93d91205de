from collections import Counter


class Solution:
    def groupAnagrams(self, strs: List[str]) -> List[List[str]]:
        groups = {}
        for word in strs:
            key = str(sorted(Counter(word).items()))
            try:
                groups[key].append(word)
            except KeyError:
                groups[key] = [word]
        return list(groups.values())
