package ladder;

/** The solution returned something that has no JSON form. */
final class BadValueException extends Exception {
    BadValueException(String message) {
        super(message);
    }
}
