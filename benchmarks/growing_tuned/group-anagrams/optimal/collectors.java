import java.util.*;
import java.util.stream.*;
class Solution {
    public List<List<String>> groupAnagrams(String[] strs) {
        Map<String, List<String>> groups = Arrays.stream(strs).collect(Collectors.groupingBy(
            s -> Arrays.stream(s.split("")).sorted().collect(Collectors.joining())));
        return new ArrayList<>(groups.values());
    }
}
