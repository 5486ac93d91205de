class Solution {
    public int bestRun(int[] numbers) {
        return solve(numbers, 0, numbers.length - 1);
    }

    private int solve(int[] a, int lo, int hi) {
        if (lo == hi) return a[lo];
        int mid = (lo + hi) / 2;
        int left = Integer.MIN_VALUE, right = Integer.MIN_VALUE;
        int sum = 0;
        for (int i = mid; i >= lo; i--) {
            sum += a[i];
            left = Math.max(left, sum);
        }
        sum = 0;
        for (int i = mid + 1; i <= hi; i++) {
            sum += a[i];
            right = Math.max(right, sum);
        }
        return Math.max(left + right, Math.max(solve(a, lo, mid), solve(a, mid + 1, hi)));
    }
}
