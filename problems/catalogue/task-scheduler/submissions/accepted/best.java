class Solution {
    public int leastInterval(char[] tasks, int n) {
        int[] counts = new int[26];
        int most = 0;
        for (char task : tasks) {
            counts[task - 'A']++;
            most = Math.max(most, counts[task - 'A']);
        }
        int tied = 0;
        for (int count : counts) {
            if (count == most) {
                tied++;
            }
        }
        // Every round but the last takes n + 1 minutes. The last has only the most frequent kinds.
        return Math.max((most - 1) * (n + 1) + tied, tasks.length);
    }
}
