class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        array<int, 26> counts{};
        for (char task : tasks) {
            counts[task - 'A']++;
        }
        int most = *max_element(counts.begin(), counts.end());
        int tied = count(counts.begin(), counts.end(), most);
        // Every round but the last takes n + 1 minutes. The last has only the most frequent kinds.
        return max((most - 1) * (n + 1) + tied, static_cast<int>(tasks.size()));
    }
};
