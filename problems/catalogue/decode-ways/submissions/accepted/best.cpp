class Solution {
public:
    int numDecodings(string s) {
        // The readings of the digits so far: without the last of them, and of all.
        // They are unsigned, as a count that the answer does not need may overflow.
        unsigned earlier = 0, ways = 1;
        int before = 0;
        for (char character : s) {
            int digit = character - '0', pair = 10 * before + digit;
            unsigned alone = digit != 0 ? ways : 0;
            unsigned paired = pair >= 10 && pair <= 26 ? earlier : 0;
            earlier = ways;
            ways = alone + paired;
            before = digit;
        }
        return ways;
    }
};
