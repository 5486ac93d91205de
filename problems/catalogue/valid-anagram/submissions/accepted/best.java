class Solution {
    public boolean isAnagram(String s, String t) {
        if (s.length() != t.length()) {
            return false;
        }
        int[] tiles = new int[26];
        for (char letter : s.toCharArray()) {
            tiles[letter - 'a']++;
        }
        for (char letter : t.toCharArray()) {
            if (tiles[letter - 'a'] == 0) {
                return false;
            }
            tiles[letter - 'a']--;
        }
        // The lengths are equal, so no tile is left over.
        return true;
    }
}
