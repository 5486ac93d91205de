class Solution {
public:
    int characterReplacement(string s, int k) {
        array<int, 26> counts{};
        int length = s.size(), start = 0, record = 0;
        for (int end = 0; end < length; end++) {
            int letter = s[end] - 'A';
            counts[letter]++;
            // It is never lowered, since only a higher count can give a longer run.
            record = max(record, counts[letter]);
            if (end - start + 1 - record > k) {
                counts[s[start] - 'A']--;
                start++;
            }
        }
        return length - start;
    }
};
