class Solution {
    public int[] firstAtLeast(int[] numbers, int[] queries) {
        int[] res = new int[queries.length];
        for (int k = 0; k < queries.length; k++) {
            int low = 0, high = numbers.length - 1;
            int ans = numbers.length;
            while (low < high) {
                int mid = low + (high - low) / 2;
                if (numbers[mid] >= queries[k]) {
                    ans = mid;
                    high = mid - 1;
                } else {
                    low = mid + 1;
                }
            }
            res[k] = ans;
        }
        return res;
    }
}
