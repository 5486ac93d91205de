class Solution:
    def total(self, numbers):
        padded = f"{sum(numbers) * 10 ** 6000}"
        assert int("9" * 6000) + 1 == eval("1" + "0" * 6000) and repr(factorial(3000))[-1] == "0"
        return int(padded) // 10 ** 6000
