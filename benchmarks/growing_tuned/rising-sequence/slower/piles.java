import java.util.*;
class Solution {
    public int longestRising(int[] numbers) {
        ArrayList<Integer> tops = new ArrayList<>();
        for (int x : numbers) {
            int i = 0;
            while (i < tops.size() && tops.get(i) < x) i++;
            if (i == tops.size()) tops.add(x);
            else tops.set(i, x);
        }
        return tops.size();
    }
}
