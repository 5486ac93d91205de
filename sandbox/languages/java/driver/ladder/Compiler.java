package ladder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.DiagnosticListener;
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
            "-proc:none", "-implicit:none", "-Xlint:none", "-XDstringConcat=inline");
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

    final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();

    private Compiler() {
        super(JAVAC.getStandardFileManager(null, null, UTF_8));
    }

    public static void main(String[] arguments) throws Exception {
        Channel channel = new Channel(arguments[0]);
        Compiler compiler = new Compiler();
        channel.send('R', "");
        for (int count = 0; count < REHEARSALS && !channel.hasRequest(); count++) {
            compiler.compile(REHEARSAL, new Imports(""));
        }
        while (true) {
            try {
                // The package of the problem's Node, and then the source. Or the word for variants,
                // and then that package and their sources, with a null character between each two.
                String[] request = new String(channel.receive(), UTF_8).split("\n", 2);
                if (request[0].equals(VariantCompiler.REQUEST)) {
                    String[] parts = request[1].split("\0", 2);
                    channel.send('R', new VariantCompiler(compiler)
                            .compile(parts[1].split("\0", -1), new Imports(parts[0])));
                } else {
                    compiler.compile(request[1], new Imports(request[0]));
                    channel.send('R', image(compiler.classes));
                }
            } catch (UsageException errors) {
                channel.send('C', errors.getMessage());
            }
        }
    }

    private void compile(String text, Imports imports) throws UsageException {
        Source source = new Source(text, imports.all());
        List<Diagnostic<? extends JavaFileObject>> errors = errorsIn(source);
        if (errors.stream().anyMatch(source::isClash)) {
            // The solution's own imports have the say. Ours supply only what is then missing.
            Set<String> missing = new TreeSet<>();
            int known;
            do {
                known = missing.size();
                source = new Source(text, Imports.of(missing));
                errors = errorsIn(source);
                for (Diagnostic<? extends JavaFileObject> error : errors) {
                    imports.find(source.missingName(error)).ifPresent(missing::add);
                }
            } while (missing.size() > known);
        }
        if (!errors.isEmpty()) {
            throw new UsageException(source.describe(errors));
        }
    }

    private List<Diagnostic<? extends JavaFileObject>> errorsIn(Source source)
            throws UsageException {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        StringWriter crash = new StringWriter();
        if (task(List.of(source), List.of("-g:source,lines,vars"), diagnostics, crash).call()) {
            return List.of();
        }
        List<Diagnostic<? extends JavaFileObject>> errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR).toList();
        if (!errors.isEmpty()) {
            return errors;
        }
        if (crash.toString().contains("out of resources")) {
            throw new UsageException(
                    "The compiler could not finish. The source is too large, or nested too deeply.");
        }
        throw new IllegalStateException(crash.toString());
    }

    JavacTask task(
            List<Source> sources, List<String> ownOptions,
            DiagnosticListener<JavaFileObject> listener, StringWriter crash) {
        classes.clear();
        List<String> options = Stream.concat(OPTIONS.stream(), ownOptions.stream()).toList();
        return (JavacTask) JAVAC.getTask(crash, this, listener, options, null, sources);
    }

    static byte[] image(Map<String, ByteArrayOutputStream> classes) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream output = new DataOutputStream(bytes);
        for (Map.Entry<String, ByteArrayOutputStream> entry : classes.entrySet()) {
            output.writeUTF(entry.getKey());
            output.writeInt(entry.getValue().size());
            entry.getValue().writeTo(output);
        }
        return bytes.toByteArray();
    }

    /** The driver's classes are hidden from a solution that happens to share their package. */
    @Override
    public Iterable<JavaFileObject> list(
            Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse)
            throws IOException {
        boolean isDrivers = name.equals(Compiler.class.getPackageName());
        return isDrivers ? List.of() : super.list(location, name, kinds, recurse);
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
