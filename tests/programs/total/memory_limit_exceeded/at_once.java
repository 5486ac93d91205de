class Solution {
    public int total(int[] numbers) {
        byte[] block = new byte[512 << 20];
        return IntStream.of(numbers).sum() + block[1];
    }
}
