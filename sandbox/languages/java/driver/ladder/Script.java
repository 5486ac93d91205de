package ladder;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;

/** Runs a program that reads stdin. It has this process to itself. */
final class Script {
    static void run(Channel channel, Map<String, byte[]> classes) throws UsageException {
        Method main = findMain(classes);
        Prints.Streams prints = new Prints.Streams();
        prints.install();
        Runtime.getRuntime().addShutdownHook(new Thread(prints::stopBuffering));
        Thread.UncaughtExceptionHandler report = (thread, error) -> {
            Reply reply = Reply.of(error);
            prints.flush();
            channel.send(reply.kind(), reply.text());
            channel.receive();
        };
        Thread.setDefaultUncaughtExceptionHandler(report);
        Thread.currentThread().setContextClassLoader(main.getDeclaringClass().getClassLoader());
        channel.send('R', "");
        channel.receive();
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (Throwable error) {
            report.uncaughtException(Thread.currentThread(), error);
        }
    }

    /** Takes Main's, or else that of a public class, or else any. */
    static Method findMain(Map<String, byte[]> classes) throws UsageException {
        Loader loader = new Loader(classes);
        Method best = null;
        int bestRank = -1;
        for (String name : classes.keySet()) {
            try {
                Class<?> owner = loader.loadClass(name);
                Method main = owner.getDeclaredMethod("main", String[].class);
                boolean isPublic = Modifier.isPublic(owner.getModifiers());
                int rank = Loader.isCalled(name, "Main") ? 2 : isPublic ? 1 : 0;
                if (Modifier.isStatic(main.getModifiers()) && rank > bestRank) {
                    best = main;
                    bestRank = rank;
                }
            } catch (ReflectiveOperationException withoutMain) {
                // Helper classes have none.
            }
        }
        if (best == null) {
            throw new UsageException("No class has `public static void main(String[] arguments)`.");
        }
        best.setAccessible(true);
        return best;
    }
}
