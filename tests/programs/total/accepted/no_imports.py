class Solution:
    def total(self, numbers: List[int], unused: Optional[TreeNode] = None) -> int:
        heap = []
        for number in deque(collections.deque(numbers)):
            heappush(heap, number)
        heapq.heappush(heap, 0)
        assert inf == math.inf and list(pairwise([1, 2])) == [(1, 2)]
        assert pow(2, 10, 7) == 2 and abs(-1) == 1 and gcd(4, 6) == 2
        assert Counter("aab").most_common(1) == [("a", 2)] and OrderedDict(a=1)["a"] == 1
        assert bisect([1, 3], 2) == bisect.bisect_left([1, 3], 2) == bisect_right([1, 3], 2)
        assert deepcopy([[1]]) == copy.deepcopy([[1]]) and 0 <= random.randint(0, 1) <= 1
        assert ascii_lowercase == string.ascii_lowercase and sys.maxsize > 0
        assert re.findall("a", "aa") and Fraction(1, 2) * 2 == 1 and reduce(xor, [1, 1]) == 0

        @cache
        def add_up(index):
            return heap[index] + add_up(index + 1) if index < len(heap) else 0

        return add_up(0)
