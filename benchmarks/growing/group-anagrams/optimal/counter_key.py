from collections import Counter, defaultdict

class Solution:
    def groupAnagrams(self, strs):
        groups = defaultdict(list)
        for word in strs:
            key = ",".join(f"{c}{k}" for c, k in sorted(Counter(word).items()))
            groups[key].append(word)
        return list(groups.values())
