class Solution:
    def longestRising(self, numbers: list[int]) -> int:
        sub = [numbers[0]]
        for num in numbers[1:]:
            if num > sub[-1]:
                sub.append(num)
            else:
                i = 0
                while sub[i] < num:
                    i += 1
                sub[i] = num
        return len(sub)
