class Solution {
    public int bestRun(int[] numbers) {
        int best = Integer.MIN_VALUE;
        for (int i = 0; i < numbers.length; i++) {
            int sum = 0;
            for (int j = i; j < numbers.length; j++) {
                sum += numbers[j];
                if (sum > best) best = sum;
            }
        }
        return best;
    }
}
