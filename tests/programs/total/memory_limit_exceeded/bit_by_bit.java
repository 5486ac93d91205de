class Solution {
    public int total(int[] numbers) {
        List<byte[]> blocks = new ArrayList<>();
        while (blocks.size() < 512 << 4) blocks.add(new byte[1 << 16]);
        return IntStream.of(numbers).sum();
    }
}
