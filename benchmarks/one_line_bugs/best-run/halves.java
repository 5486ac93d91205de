class Solution {
    public int bestRun(int[] numbers) {
        return solve(numbers, 0, numbers.length - 1);
    }

    private int solve(int[] a, int lo, int hi) {
        if (lo == hi) return a[lo];
        int mid = (lo + hi) / 2;
        int leftBest = Integer.MIN_VALUE;
        int sum = 0;
        for (int i = mid; i >= lo; i--) {
            sum += a[i];
            leftBest = Math.max(leftBest, sum);
        }
        int rightBest = Integer.MIN_VALUE;
        for (int i = mid + 1; i <= hi; i++) {
            sum += a[i];
            rightBest = Math.max(rightBest, sum);
        }
        int inside = Math.max(solve(a, lo, mid), solve(a, mid + 1, hi));
        return Math.max(inside, leftBest + rightBest);
    }
}
