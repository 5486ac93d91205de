package ladder;

/** The answer would have more bytes than the judge allows. */
final class TooLargeException extends RuntimeException {}
