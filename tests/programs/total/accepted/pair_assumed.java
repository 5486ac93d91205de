class Solution {
    public int total(int[] numbers) {
        Set<Pair<Integer, Integer>> pairs = new HashSet<>();
        for (int index = 0; index < 2 * numbers.length; index++) {
            pairs.add(new Pair<>(index / 2, numbers[index / 2]));
        }
        return pairs.stream().mapToInt(pair -> pair.getValue() + 0 * pair.getKey()).sum();
    }
}
