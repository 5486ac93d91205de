import java.util.*;
import java.util.stream.*;
class Solution {
    public int longestRising(int[] numbers) {
        List<Integer> sorted = Arrays.stream(numbers).boxed().distinct().sorted().collect(Collectors.toList());
        int[] bit = new int[sorted.size() + 1];
        int ans = 0;
        for (int x : numbers) {
            int rank = Collections.binarySearch(sorted, x), len = 0;
            for (int i = rank; i > 0; i -= i & -i) len = Math.max(len, bit[i]);
            len++;
            for (int i = rank + 1; i < bit.length; i += i & -i) bit[i] = Math.max(bit[i], len);
            ans = Math.max(ans, len);
        }
        return ans;
    }
}
