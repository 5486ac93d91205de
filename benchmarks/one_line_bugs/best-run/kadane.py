class Solution:
    def bestRun(self, numbers: List[int]) -> int:
        max_sum = 0
        cur_sum = 0
        for n in numbers:
            if cur_sum < 0:
                cur_sum = 0
            cur_sum += n
            max_sum = max(max_sum, cur_sum)
        return max_sum
