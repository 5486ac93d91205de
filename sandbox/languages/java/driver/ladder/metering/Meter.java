package ladder.metering;

import java.util.LinkedHashSet;
import java.util.Set;

/** What a metered variant of a solution calls. An ordinary solution never does. */
public final class Meter {
    // An Error, which the code under test is unlikely to catch.
    private static final Error OUT_OF_FUEL = new Error("out of fuel");
    public static final Set<Integer> MARKS = new LinkedHashSet<>();
    public static long fuel;

    public static void tick() {
        if (--fuel < 0) {
            throw OUT_OF_FUEL;
        }
    }

    public static void mark(int number) {
        MARKS.remove(number);
        MARKS.add(number);
    }
}
