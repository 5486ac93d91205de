class Solution {
    public String smallestWindow(String text, String wanted) {
        int[] need = new int[128];
        for (char c : wanted.toCharArray()) need[c]++;
        String best = "";
        for (int i = 0; i < text.length(); i++) {
            if (need[text.charAt(i)] == 0) continue;
            int[] left = need.clone();
            int missing = wanted.length(), j = i;
            while (j < text.length() && missing > 0) {
                if (left[text.charAt(j++)]-- > 0) missing--;
            }
            if (missing == 0 && (best.isEmpty() || j - i < best.length())) best = text.substring(i, j);
        }
        return best;
    }
}
