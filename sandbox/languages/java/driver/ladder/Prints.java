package ladder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;

/** A standard stream. Its first bytes are written at once, in case the program never ends. */
final class Prints extends BufferedOutputStream {
    private static final int SHOWN_BYTES = 16 * 1024;

    private long total;

    private Prints(FileDescriptor descriptor) {
        super(new FileOutputStream(descriptor));
    }

    /** Sets new standard streams, and returns what flushes them. */
    static Runnable install() {
        PrintStream output = new PrintStream(new Prints(FileDescriptor.out), false, UTF_8);
        PrintStream errors = new PrintStream(new Prints(FileDescriptor.err), false, UTF_8);
        System.setOut(output);
        System.setErr(errors);
        return () -> {
            output.flush();
            errors.flush();
        };
    }

    @Override
    public synchronized void write(byte[] bytes, int start, int length) throws IOException {
        super.write(bytes, start, length);
        if (total <= SHOWN_BYTES) {
            flush();
        }
        total += length;
    }

    /** The descriptor stays open for the next case. */
    @Override
    public void close() throws IOException {
        flush();
    }
}
