import java.util.*;
class Solution {
    public int[] firstAtLeast(int[] numbers, int[] queries) {
        TreeMap<Integer, Integer> first = new TreeMap<>();
        for (int i = 0; i < numbers.length; i++) first.putIfAbsent(numbers[i], i);
        first.put(Integer.MAX_VALUE, numbers.length);
        return Arrays.stream(queries).map(q -> first.ceilingEntry(q).getValue()).toArray();
    }
}
