"""Each slip is made in a right program, and a likely change must give that program back."""

import pytest

from problems.analysis.changes.listing import changes_to

SEARCH = """\
def find(nums, target):
    low, high = 0, len(nums) - 1
    while low <= high:
        middle = (low + high) // 2
        if nums[middle] == target:
            return middle
        if nums[middle] < target:
            low = middle + 1
        else:
            high = middle - 1
    return -1
"""
WINDOW = """\
def shortest(nums, goal):
    left = total = 0
    best = float('inf')
    for right in range(len(nums)):
        total += nums[right]
        while total >= goal:
            best = min(best, right - left + 1)
            total -= nums[left]
            left += 1
    return 0 if best == float('inf') else best
"""
SUBSETS = """\
def subsets(nums):
    nums.sort()
    found = []
    def extend(start, path):
        found.append(path[:])
        for i in range(start, len(nums)):
            path.append(nums[i])
            extend(i + 1, path)
            path.pop()
    extend(0, [])
    return found
"""
LEVELS = """\
def count_levels(root):
    if not root:
        return 0
    queue, levels = deque([root]), 0
    while queue:
        for _ in range(len(queue)):
            node = queue.popleft()
            if node.left:
                queue.append(node.left)
            if node.right:
                queue.append(node.right)
        levels += 1
    return levels
"""
SCRIPT = """\
rows, columns = map(int, input().split())
table = [[0] * columns for _ in range(rows)]
print(abs(rows - columns), len(table))
"""
PAIRS = """\
function median(nums) {
  nums.sort((a, b) => a - b);
  const seen = new Set();
  for (const x of nums) {
    if (seen.has(x)) continue;
    seen.add(x);
  }
  return nums[Math.floor(seen.size / 2)];
}
"""
KNAPSACK = """\
function ways(coins, goal) {
  const counts = new Array(goal + 1).fill(0);
  counts[0] = 1;
  for (const coin of coins) {
    for (let sum = goal; sum >= coin; sum--) counts[sum] += counts[sum - coin];
  }
  return counts[goal];
}
"""
FLOOD = """\
class Solution {
    void fill(char[][] grid, int r, int c) {
        if (r < 0 || c < 0 || r >= grid.length || grid[r][c] != '1') return;
        grid[r][c] = '0';
        fill(grid, r + 1, c);
        fill(grid, r - 1, c);
    }
}
"""
STACK = """\
class Solution {
    long product(String a, String b, int[] nums, int k) {
        Deque<Integer> stack = new ArrayDeque<>();
        long total = 0;
        for (int i = 0; i < nums.length; i++) {
            while (!stack.isEmpty() && nums[stack.peek()] < nums[i]) total += stack.pop();
            stack.push(i);
        }
        return a.equals(b) ? total : (long) k * k;
    }
}
"""
LANGUAGE_OF = {PAIRS: "javascript", KNAPSACK: "javascript", FLOOD: "java", STACK: "java"}
LIKELY = 400
SLIPS = [
    (SEARCH, "low <= high", "low < high", 3),
    (SEARCH, "len(nums) - 1", "len(nums)", 2),
    (SEARCH, "(low + high) // 2", "low + high // 2", 4),
    (SEARCH, "// 2", "/ 2", 4),
    (SEARCH, "nums[middle] == target", "middle == target", 5),
    (SEARCH, "low = middle", "high = middle", 8),
    (SEARCH, "return middle", "return midle", 6),
    (WINDOW, "min(best, right - left + 1)", "right - left + 1", 7),
    (WINDOW, "while total", "if total", 6),
    (WINDOW, "total += ", "total = ", 5),
    (WINDOW, "best = float('inf')", "best = 0", 3),
    (WINDOW, "            total -= nums[left]\n", "", 8),
    (WINDOW, "0 if best == float('inf') else best", "best", 10),
    (SUBSETS, "    nums.sort()\n", "", 2),
    (SUBSETS, "path[:]", "path", 5),
    (SUBSETS, "            path.pop()\n", "", 9),
    (SUBSETS, "range(start, len", "range(len", 6),
    (LEVELS, "    if not root:\n        return 0\n", "", 2),
    (LEVELS, "popleft", "pop", 7),
    (LEVELS, "if node.right", "elif node.right", 10),
    (LEVELS, "append(node.right)", "append(node.left)", 11),
    (LEVELS, "if node.left:\n                queue", "queue", 8),
    (LEVELS, "        levels += 1", "            levels += 1", 12),
    (LEVELS, "        levels += 1\n", "        levels += 1\n        break\n", 13),
    (SCRIPT, "[[0] * columns for _ in range(rows)]", "[[0] * columns] * rows", 2),
    (SCRIPT, "abs(rows - columns)", "rows - columns", 3),
    (SCRIPT, "rows, columns =", "columns, rows =", 1),
    (PAIRS, "sort((a, b) => a - b)", "sort()", 2),
    (PAIRS, "x of", "x in", 4),
    (PAIRS, "continue", "break", 5),
    (PAIRS, "    seen.add(x);\n", "", 6),
    (PAIRS, "Math.floor(seen.size / 2)", "seen.size / 2", 8),
    (KNAPSACK, "sum = goal; sum >= coin; sum--", "sum = coin; sum <= goal; sum++", 5),
    (KNAPSACK, "  counts[0] = 1;\n", "", 3),
    (FLOOD, "r < 0 || c < 0", "r < 0", 3),
    (FLOOD, "        grid[r][c] = '0';\n", "", 4),
    (FLOOD, "grid[r][c] = ", "grid[c][r] = ", 4),
    (FLOOD, "        fill(grid, r - 1, c);\n", "", 6),
    (STACK, "a.equals(b)", "a == b", 9),
    (STACK, "long total", "int total", 4),
    (STACK, "(long) k", "k", 9),
    (STACK, "!stack.isEmpty() && ", "", 6),
]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("right", "old", "new", "line"), SLIPS, ids=[f"{old} as {new}" for _, old, new, _ in SLIPS]
)
def test_a_likely_change_undoes_a_slip_and_names_its_line(right, old, new, line):
    wrong = right.replace(old, new, 1)
    changes = changes_to(wrong, LANGUAGE_OF.get(right, "python"))[:LIKELY]
    assert [each.line for each in changes if each.apply(wrong) == right] == [line]
