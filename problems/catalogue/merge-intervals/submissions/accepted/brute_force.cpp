class Solution {
public:
    vector<vector<int>> merge(vector<vector<int>>& intervals) {
        vector<pair<int, int>> merged;
        for (const vector<int>& interval : intervals) {
            int start = interval[0], end = interval[1];
            size_t apart = 0;
            for (auto [from, to] : merged) {
                if (max(start, from) <= min(end, to)) {
                    start = min(start, from);
                    end = max(end, to);
                } else {
                    merged[apart++] = {from, to};
                }
            }
            merged.resize(apart);
            merged.emplace_back(start, end);
        }
        vector<vector<int>> answer;
        for (auto [start, end] : merged) {
            answer.push_back({start, end});
        }
        return answer;
    }
};
