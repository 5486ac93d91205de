class Solution {
    static byte[] block;

    public int total(int[] numbers) {
        block = new byte[240 << 20];
        Arrays.fill(block, (byte) 1);
        return IntStream.of(numbers).sum();
    }
}
