class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        unordered_map<string, vector<string>> groups;
        for (const string& word : strs) {
            // No count is above 100, so each fits in a char, and a string can be hashed.
            string counts(26, 0);
            for (char letter : word) {
                counts[letter - 'a']++;
            }
            groups[counts].push_back(word);
        }
        vector<vector<string>> answer;
        for (auto& [counts, group] : groups) {
            answer.push_back(std::move(group));
        }
        return answer;
    }
};
