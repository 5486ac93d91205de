class Solution {
    public String minWindow(String s, String t) {
        // How many more of each letter the window needs. Below 0, it has spare copies.
        int[] needed = new int[128];
        for (char letter : t.toCharArray()) needed[letter]++;
        int missing = t.length();
        int start = 0, bestStart = 0, bestLength = s.length() + 1;
        for (int end = 0; end < s.length(); end++) {
            if (needed[s.charAt(end)] > 0) missing--;
            needed[s.charAt(end)]--;
            while (missing == 0) {
                if (end - start + 1 < bestLength) {
                    bestStart = start;
                    bestLength = end - start + 1;
                }
                needed[s.charAt(start)]++;
                if (needed[s.charAt(start)] > 0) missing++;
                start++;
            }
        }
        return bestLength <= s.length() ? s.substring(bestStart, bestStart + bestLength) : "";
    }
}
