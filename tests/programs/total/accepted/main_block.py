class Solution:
    def total(self, numbers):
        return sum(numbers)


if __name__ == "__main__":
    print(Solution().total(list(map(int, input().split()))))
