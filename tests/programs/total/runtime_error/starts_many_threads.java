class Solution {
    public int total(int[] numbers) {
        for (int count = 0; count < 300; count++) {
            new Thread(() -> java.util.concurrent.locks.LockSupport.parkNanos(20_000_000_000L)).start();
        }
        return IntStream.of(numbers).sum();
    }
}
// shows: unable to create native thread
