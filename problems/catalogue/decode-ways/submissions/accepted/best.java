class Solution {
    public int numDecodings(String s) {
        // The readings of the digits so far: without the last of them, and of all.
        int earlier = 0, ways = 1;
        int before = 0;
        for (char character : s.toCharArray()) {
            int digit = character - '0', pair = 10 * before + digit;
            int alone = digit != 0 ? ways : 0;
            int paired = pair >= 10 && pair <= 26 ? earlier : 0;
            earlier = ways;
            ways = alone + paired;
            before = digit;
        }
        return ways;
    }
}
