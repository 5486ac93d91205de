package ladder;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** Times a solution's calls by their own thread, and so without the compiler or the collector. */
final class Stopwatch {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private long threadsBefore;
    private long cpuBefore;
    private long clockBefore;
    private long nanoseconds;

    void start() {
        threadsBefore = THREADS.getTotalStartedThreadCount();
        cpuBefore = THREADS.getCurrentThreadCpuTime();
        clockBefore = System.nanoTime();
    }

    /** Work that was handed to another thread, as for a larger stack, shows on the clock alone. */
    void stop() {
        long passed = System.nanoTime() - clockBefore;
        long used = THREADS.getCurrentThreadCpuTime() - cpuBefore;
        boolean isAlone = THREADS.getTotalStartedThreadCount() == threadsBefore;
        nanoseconds = isAlone ? Math.min(passed, used) : passed;
    }

    long nanoseconds() {
        return nanoseconds;
    }
}
