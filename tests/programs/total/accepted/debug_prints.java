class Solution {
    public int total(int[] numbers) {
        for (int line = 0; line < 1000; line++) {
            System.out.println("x".repeat(86));
            System.err.println("y".repeat(86));
        }
        return IntStream.of(numbers).sum();
    }
}
