class Solution:
    def longestRising(self, numbers):
        piles = [numbers[0]]
        for card in numbers[1:]:
            if card > piles[-1]:
                piles.append(card)
                continue
            low, high = 0, len(piles) - 1
            while low < high:
                mid = (low + high) // 2
                if piles[mid] < card:
                    low = mid + 1
                else:
                    high = mid
            piles.insert(low, card)
        return len(piles)
