import java.util.*;
import java.util.stream.*;
class Solution {
    public int[] pairSum(int[] numbers, int target) {
        List<Integer> order = IntStream.range(0, numbers.length).boxed()
            .sorted(Comparator.comparingInt(i -> numbers[i])).collect(Collectors.toList());
        int l = 0, r = order.size() - 1;
        while (l < r) {
            int a = order.get(l), b = order.get(r);
            int sum = numbers[a] + numbers[b];
            if (sum == target) return new int[]{Math.min(a, b), Math.max(a, b)};
            if (sum < target) l++; else r--;
        }
        return new int[0];
    }
}
