import java.util.*;
class Solution {
    public int[] daysToWait(int[] temperatures) {
        int[] result = new int[temperatures.length];
        List<Integer> pending = new ArrayList<>();
        for (int i = 0; i < temperatures.length; i++) {
            Iterator<Integer> it = pending.iterator();
            while (it.hasNext()) {
                int day = it.next();
                if (temperatures[day] < temperatures[i]) {
                    result[day] = i - day;
                    it.remove();
                }
            }
            pending.add(i);
        }
        return result;
    }
}
