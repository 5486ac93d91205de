class Solution {
    public int total(int[] numbers) {
        Deque<Integer> queue = new ArrayDeque<>();
        Function<Integer, BigInteger> widen = BigInteger::valueOf;
        AtomicInteger sum = new AtomicInteger();
        queue.addAll(IntStream.of(numbers).boxed().collect(Collectors.toList()));
        queue.forEach(number -> sum.addAndGet(widen.apply(number).intValue()));
        new ConcurrentHashMap<String, StringWriter>().put("a", new StringWriter());
        return sum.get();
    }
}
