class Solution {
    public int[] daysToWait(int[] temperatures) {
        int n = temperatures.length;
        int[] wait = new int[n];
        int hottest = Integer.MIN_VALUE;
        for (int day = n - 1; day >= 0; day--) {
            if (temperatures[day] >= hottest) {
                hottest = temperatures[day];
                continue;
            }
            int days = 1;
            while (temperatures[day + days] < temperatures[day]) {
                days += wait[day + days];
            }
            wait[day] = days;
        }
        return wait;
    }
}
