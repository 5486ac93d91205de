package ladder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles source after source in memory, and gets faster as it goes. It runs none of them. */
public final class Compiler extends ForwardingJavaFileManager<JavaFileManager> {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    // Annotation processors are the one way in which javac could run foreign code.
    private static final List<String> OPTIONS = List.of(
            "-proc:none", "-implicit:none", "-Xlint:none", "-g:source,lines,vars",
            "-XDstringConcat=inline");
    private static final int REHEARSALS = 30;
    private static final String REHEARSAL = """
            class Solution {
                int rehearse(int[][] grid) {
                    Deque<int[]> queue = new ArrayDeque<>(List.of(new int[] {new ListNode().val}));
                    Map<Integer, String> names = new HashMap<>();
                    for (int[] row : grid) {
                        while (!queue.isEmpty() && row.length % 2 == 0) {
                            names.computeIfAbsent(queue.poll()[0], key -> "at " + key);
                        }
                        Arrays.fill(row, row[0] < 0 ? -1 : Math.min(row[0], names.size()));
                    }
                    return Arrays.stream(grid).mapToInt(row -> row.length).sum();
                }
            }
            """;

    private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();

    private Compiler() {
        super(JAVAC.getStandardFileManager(null, null, UTF_8));
    }

    public static void main(String[] arguments) throws Exception {
        Channel channel = new Channel(arguments[0]);
        Compiler compiler = new Compiler();
        channel.send('R', "");
        for (int count = 0; count < REHEARSALS && !channel.hasRequest(); count++) {
            compiler.compile(REHEARSAL);
        }
        while (true) {
            String errors = compiler.compile(new String(channel.receive(), UTF_8));
            if (errors == null) {
                channel.send('R', compiler.image());
            } else {
                channel.send('C', errors);
            }
        }
    }

    /** Returns the errors, or null. */
    private String compile(String text) {
        classes.clear();
        Source source = new Source(text);
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        StringWriter crash = new StringWriter();
        if (JAVAC.getTask(crash, this, diagnostics, OPTIONS, null, List.of(source)).call()) {
            return null;
        }
        String errors = source.describe(diagnostics.getDiagnostics());
        if (!errors.isEmpty()) {
            return errors;
        }
        if (crash.toString().contains("out of resources")) {
            return "The compiler could not finish. The source is too large, or nested too deeply.";
        }
        throw new IllegalStateException(crash.toString());
    }

    private byte[] image() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream output = new DataOutputStream(bytes);
        for (Map.Entry<String, ByteArrayOutputStream> entry : classes.entrySet()) {
            output.writeUTF(entry.getKey());
            output.writeInt(entry.getValue().size());
            entry.getValue().writeTo(output);
        }
        return bytes.toByteArray();
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
            @Override
            public OutputStream openOutputStream() {
                classes.put(name, new ByteArrayOutputStream());
                return classes.get(name);
            }
        };
    }
}
