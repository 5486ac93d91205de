class Solution {
public:
    bool isAnagram(string s, string t) {
        for (char letter : t) {
            size_t place = s.find(letter);
            if (place == string::npos) {
                return false;
            }
            s.erase(place, 1);
        }
        return s.empty();
    }
};
