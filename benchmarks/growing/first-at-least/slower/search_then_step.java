import java.util.Arrays;
class Solution {
    public int[] firstAtLeast(int[] numbers, int[] queries) {
        int[] out = new int[queries.length];
        for (int k = 0; k < queries.length; k++) {
            int p = Arrays.binarySearch(numbers, queries[k]);
            if (p < 0) p = -p - 1;
            while (p > 0 && numbers[p - 1] == queries[k]) p--;
            out[k] = p;
        }
        return out;
    }
}
