class Solution {
    public int[] pairSum(int[] numbers, int target) {
        Map<Integer, Integer> map = new HashMap<>();
        int[] result = new int[2];
        for (int i = 0; i < numbers.length; i++) {
            int need = target - numbers[i];
            if (map.containsKey(need)) {
                result[0] = map.get(need);
                result[1] = i;
                break;
            }
            map.put(i, numbers[i]);
        }
        return result;
    }
}
