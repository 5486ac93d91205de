class Solution:
    def total(self, numbers):
        assert list(starmap(sub, pairwise([5, 3]))) == [2] and reduce(sub, [9, 4]) == 5
        assert sub("a", "b", "aa") == "bb" and sub("a", "b", string="aa", count=1) == "ba"
        assert subn("A", "", "aa", flags=IGNORECASE) == ("", 2) and escape(".") == r"\."
        assert getrandbits(4) < 16 and Random(1).random() < 1 and random() < 1
        assert median_low([1, 2]) == 1 and median_high([1, 2]) == 2 and fmean([1, 2]) == 1.5
        assert loads(dumps([1])) == [1] and StringIO("a").read() == "a" and float_info.max > 1
        assert datetime(2020, 1, 2) == datetime.datetime(2020, 1, 1) + timedelta(1)
        assert array("i", [1]) == array.array("i", [1]) and time() <= time.time()
        # Built-in names win over those of `re` and `io`.
        assert eval(compile("1", "", "eval")) == 1 and open is __builtins__["open"]
        return sum(numbers)
