import java.util.*;
import java.util.stream.*;

class Solution {
    public List<List<String>> groupAnagrams(String[] strs) {
        Map<String, List<String>> groups = Arrays.stream(strs)
            .collect(Collectors.groupingBy(
                s -> s.chars().boxed().sorted().map(String::valueOf).collect(Collectors.joining("-")),
                TreeMap::new,
                Collectors.toList()));
        return new ArrayList<>(groups.values());
    }
}
