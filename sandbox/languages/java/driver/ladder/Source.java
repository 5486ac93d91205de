package ladder;

import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** A solution as javac sees it: the usual imports added, no package, every line where it was. */
final class Source extends SimpleJavaFileObject {
    static final String FILE_NAME = "Solution.java";

    private static final String IMPORTS = "import java.io.*;import java.math.*;import java.util.*;"
            + "import java.util.concurrent.*;import java.util.concurrent.atomic.*;"
            + "import java.util.function.*;import java.util.regex.*;import java.util.stream.*;"
            + "import javafx.util.*;import ladder.nodes.*;";
    private static final Pattern PACKAGE = Pattern.compile(
            "\\A(?:\\s++|//.*+|/\\*(?s:.*?)\\*/)*+(package\\s[^;]*+;)");
    private static final int SHOWN_ERRORS = 10;

    private final String text;

    Source(String text) {
        super(URI.create("memory:///" + FILE_NAME), Kind.SOURCE);
        this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        Matcher found = PACKAGE.matcher(text);
        if (!found.lookingAt()) {
            return IMPORTS + text;
        }
        String blank = found.group(1).replaceAll("[^\n]", " ");
        return IMPORTS + text.substring(0, found.start(1)) + blank + text.substring(found.end(1));
    }

    /** A public class may have any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }

    String describe(List<Diagnostic<? extends JavaFileObject>> diagnostics) {
        StringBuilder report = new StringBuilder();
        diagnostics.stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .limit(SHOWN_ERRORS)
                .forEach(error -> report.append(describe(error)));
        return report.toString();
    }

    private String describe(Diagnostic<? extends JavaFileObject> error) {
        String message = error.getMessage(Locale.ROOT).replace("ladder.nodes.", "");
        int position = (int) Math.min(error.getPosition() - IMPORTS.length(), text.length());
        if (position < 0) {
            return "error: " + message + "\n";
        }
        int start = text.lastIndexOf('\n', position - 1) + 1;
        int end = (text + "\n").indexOf('\n', position);
        String indent = text.substring(start, position).replaceAll("[^\t]", " ");
        return "%s:%d: error: %s\n%s\n%s^\n".formatted(
                FILE_NAME, error.getLineNumber(), message, text.substring(start, end), indent);
    }
}
