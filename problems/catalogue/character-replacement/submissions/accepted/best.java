class Solution {
    public int characterReplacement(String s, int k) {
        int[] counts = new int[26];
        int start = 0, record = 0;
        for (int end = 0; end < s.length(); end++) {
            int letter = s.charAt(end) - 'A';
            counts[letter]++;
            // It is never lowered, since only a higher count can give a longer run.
            record = Math.max(record, counts[letter]);
            if (end - start + 1 - record > k) {
                counts[s.charAt(start) - 'A']--;
                start++;
            }
        }
        return s.length() - start;
    }
}
