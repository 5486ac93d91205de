package ladder;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Base64;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;

/** Compiles many variants of a source in one task, since to start a task costs more than one does. */
final class VariantCompiler implements DiagnosticListener<JavaFileObject>, TaskListener {
    static final String REQUEST = "variants";

    private static final List<String> OPTIONS = List.of(
            "-g:none", "-Xmaxerrs", "1000000", "-XDshould-stop.ifError=FLOW");

    private final Compiler compiler;
    private final Set<JavaFileObject> refused = new HashSet<>();
    private Object log;

    VariantCompiler(Compiler compiler) {
        this.compiler = compiler;
    }

    /** A line for each text: its classes in Base64, or nothing if it does not compile. */
    String compile(String[] texts, Imports imports) throws IOException {
        Map<String, Source> byPackage = new LinkedHashMap<>();
        for (String text : texts) {
            String name = "variant" + byPackage.size();
            byPackage.put(name, new Source(Source.inPackage(text, name), imports.all()));
        }
        int known;
        do {
            known = refused.size();
        } while (!attempt(byPackage) && refused.size() > known);

        StringJoiner lines = new StringJoiner("\n");
        for (Map.Entry<String, Source> each : byPackage.entrySet()) {
            byte[] image = refused.contains(each.getValue())
                    ? new byte[0] : Compiler.image(classesIn(each.getKey()));
            lines.add(Base64.getEncoder().encodeToString(image));
        }
        return lines.toString();
    }

    /** Whether all that are not refused have their classes now. */
    private boolean attempt(Map<String, Source> byPackage) {
        List<Source> sources =
                byPackage.values().stream().filter(each -> !refused.contains(each)).toList();
        if (sources.isEmpty()) {
            return true;
        }
        JavacTask task = compiler.task(sources, OPTIONS, this, new StringWriter());
        log = logOf(task);
        task.addTaskListener(this);
        try {
            task.call();
        } catch (RuntimeException crash) {
            return false;
        }
        return byPackage.entrySet().stream().allMatch(
                each -> refused.contains(each.getValue()) || !classesIn(each.getKey()).isEmpty());
    }

    private Map<String, ByteArrayOutputStream> classesIn(String packageName) {
        Map<String, ByteArrayOutputStream> found = new LinkedHashMap<>(compiler.classes);
        found.keySet().removeIf(name -> !name.startsWith(packageName + "."));
        return found;
    }

    @Override
    public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
        if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
            refused.add(diagnostic.getSource());
        }
    }

    /** After one error javac writes no class at all, so it is made to forget another variant's. */
    @Override
    public void started(TaskEvent event) {
        if (log != null && event.getKind() == TaskEvent.Kind.ANALYZE) {
            try {
                int errors = refused.contains(event.getSourceFile()) ? 1 : 0;
                log.getClass().getField("nerrors").setInt(log, errors);
            } catch (ReflectiveOperationException | RuntimeException otherJavac) {
                log = null;
            }
        }
    }

    /** No public interface has it. Without it, the variants that compile take a second attempt. */
    private static Object logOf(JavacTask task) {
        try {
            Object context = task.getClass().getMethod("getContext").invoke(task);
            return Class.forName("com.sun.tools.javac.util.Log")
                    .getMethod("instance", context.getClass()).invoke(null, context);
        } catch (ReflectiveOperationException | RuntimeException otherJavac) {
            return null;
        }
    }
}
