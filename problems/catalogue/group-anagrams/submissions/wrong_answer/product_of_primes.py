from collections import defaultdict

PRIMES = [n for n in range(2, 102) if all(n % d for d in range(2, n))]


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups = defaultdict(list)
        for word in strs:
            product = 1
            for letter in word:
                # As a 64-bit integer wraps round in Java or C++.
                product = product * PRIMES[ord(letter) - ord("a")] % 2**64
            groups[product].append(word)
        return list(groups.values())
