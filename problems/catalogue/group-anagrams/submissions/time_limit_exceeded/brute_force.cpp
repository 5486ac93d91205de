class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        vector<vector<string>> groups;
        for (const string& word : strs) {
            size_t place = 0;
            while (place < groups.size() && sorted(groups[place][0]) != sorted(word)) {
                place++;
            }
            if (place == groups.size()) {
                groups.emplace_back();
            }
            groups[place].push_back(word);
        }
        return groups;
    }

private:
    static string sorted(string word) {
        sort(word.begin(), word.end());
        return word;
    }
};
