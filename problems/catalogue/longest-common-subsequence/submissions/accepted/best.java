class Solution {
    public int longestCommonSubsequence(String text1, String text2) {
        // above[j] is the answer for the earlier letters of text1 and the first j of text2.
        int[] above = new int[text2.length() + 1];
        for (char letter : text1.toCharArray()) {
            int[] row = new int[above.length];
            for (int j = 0; j < text2.length(); j++) {
                if (letter == text2.charAt(j)) {
                    row[j + 1] = above[j] + 1;
                } else {
                    row[j + 1] = Math.max(above[j + 1], row[j]);
                }
            }
            above = row;
        }
        return above[text2.length()];
    }
}
