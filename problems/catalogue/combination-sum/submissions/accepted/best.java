import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
    public List<List<Integer>> combinationSum(int[] candidates, int target) {
        Arrays.sort(candidates);
        List<List<Integer>> found = new ArrayList<>();
        extend(candidates, 0, target, new ArrayList<>(), found);
        return found;
    }

    private void extend(
            int[] values, int start, int left, List<Integer> chosen, List<List<Integer>> found) {
        if (left == 0) {
            found.add(new ArrayList<>(chosen)); // The list itself goes on changing.
            return;
        }
        for (int index = start; index < values.length && values[index] <= left; index++) {
            chosen.add(values[index]);
            // This value may come again, but no earlier one.
            extend(values, index, left - values[index], chosen, found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
