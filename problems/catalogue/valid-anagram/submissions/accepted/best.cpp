class Solution {
public:
    bool isAnagram(string s, string t) {
        if (s.size() != t.size()) {
            return false;
        }
        array<int, 26> tiles{};
        for (char letter : s) {
            tiles[letter - 'a']++;
        }
        for (char letter : t) {
            if (tiles[letter - 'a'] == 0) {
                return false;
            }
            tiles[letter - 'a']--;
        }
        // The lengths are equal, so no tile is left over.
        return true;
    }
};
