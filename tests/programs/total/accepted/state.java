class Solution {
    static int kept = 0;
    static ThreadLocal<Integer> calls = ThreadLocal.withInitial(() -> 0);

    public int total(int[] numbers) {
        calls.set(calls.get() + 1);
        for (int index = 0; index < numbers.length; index++) {
            kept += numbers[index];
            numbers[index] = 0;
        }
        System.out.close();
        return kept * calls.get();
    }
}
