import java.util.ArrayList;
import java.util.List;

class Solution {
    public List<List<Integer>> permute(int[] nums) {
        List<List<Integer>> permutations = new ArrayList<>();
        extend(nums, new boolean[nums.length], new ArrayList<>(), permutations);
        return permutations;
    }

    private void extend(
            int[] nums, boolean[] used, List<Integer> row, List<List<Integer>> permutations) {
        if (row.size() == nums.length) {
            // The search goes on changing the row, so save a copy.
            permutations.add(new ArrayList<>(row));
            return;
        }
        for (int index = 0; index < nums.length; index++) {
            if (!used[index]) {
                used[index] = true;
                row.add(nums[index]);
                extend(nums, used, row, permutations);
                row.remove(row.size() - 1);
                used[index] = false;
            }
        }
    }
}
