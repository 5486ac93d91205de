class Solution {
public:
    vector<int> pairSum(vector<int>& numbers, int target) {
        map<int, vector<int>> mp;
        for (int i = 0; i < numbers.size(); i++) mp[numbers[i]].push_back(i);
        for (int i = 0; i < numbers.size(); i++) {
            int need = target - numbers[i];
            if (mp.find(need) == mp.end()) continue;
            for (int j : mp[need])
                if (j > i) return {i, j};
        }
        return {};
    }
};
