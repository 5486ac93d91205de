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
    private volatile boolean isUnbuffered;

    private Prints(FileDescriptor descriptor) {
        super(new FileOutputStream(descriptor));
    }

    static final class Streams {
        private final Prints rawOutput = new Prints(FileDescriptor.out);
        private final Prints rawErrors = new Prints(FileDescriptor.err);
        private final PrintStream output = new PrintStream(rawOutput, false, UTF_8);
        private final PrintStream errors = new PrintStream(rawErrors, false, UTF_8);

        void install() {
            System.setOut(output);
            System.setErr(errors);
        }

        void flush() {
            output.flush();
            errors.flush();
        }

        /** The program's own shutdown hooks may print after this. */
        void stopBuffering() {
            rawOutput.isUnbuffered = true;
            rawErrors.isUnbuffered = true;
            flush();
        }
    }

    @Override
    public synchronized void write(byte[] bytes, int start, int length) throws IOException {
        super.write(bytes, start, length);
        if (total <= SHOWN_BYTES || isUnbuffered) {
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
