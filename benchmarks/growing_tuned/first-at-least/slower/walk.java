class Solution {
    public int[] firstAtLeast(int[] numbers, int[] queries) {
        int[] result = new int[queries.length];
        for (int q = 0; q < queries.length; q++) {
            int pos = 0;
            while (pos < numbers.length && numbers[pos] < queries[q]) {
                pos++;
            }
            result[q] = pos;
        }
        return result;
    }
}
