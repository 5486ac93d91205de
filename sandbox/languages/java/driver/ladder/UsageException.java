package ladder;

/** The source does not compile, or does not define what the problem asks for. */
final class UsageException extends Exception {
    UsageException(String message) {
        super(message);
    }
}
