from itertools import groupby
class Solution:
    def groupAnagrams(self, strs):
        return [list(words) for _, words in groupby(sorted(strs, key=sorted), key=sorted)]
