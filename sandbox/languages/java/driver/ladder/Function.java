package ladder;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;

/** Calls a function-style solution on each input, with new classes and on a new thread. */
final class Function {
    private final Map<String, byte[]> classes;
    private final String className;
    private final String name;
    private final String returns;
    private final String[] parameters;
    private Reply reply;

    /** The signature is the method's name, its return type, and its parameters' types. */
    Function(Map<String, byte[]> classes, String[] signature) throws UsageException {
        this(classes, "Solution", signature);
    }

    Function(Map<String, byte[]> classes, String className, String[] signature)
            throws UsageException {
        this.classes = classes;
        this.className = className;
        name = signature[0];
        returns = signature[1];
        parameters = Arrays.copyOfRange(signature, 2, signature.length);
        // Looking at a class runs none of its code.
        findMethod(loadSolution());
    }

    void serve(Channel channel) throws InterruptedException {
        Properties properties = (Properties) System.getProperties().clone();
        Locale locale = Locale.getDefault();
        ThreadGroup threads = Thread.currentThread().getThreadGroup().getParent();
        int threadCount = threads.activeCount();
        channel.send('R', "");
        while (true) {
            Reply answer = answer(channel.receive());
            // What a class loader does not renew.
            boolean isFresh = threads.activeCount() <= threadCount
                    && properties.equals(System.getProperties())
                    && locale.equals(Locale.getDefault());
            channel.send(answer.kind() == 'A' && !isFresh ? 'Z' : answer.kind(), answer.text());
        }
    }

    Reply answer(byte[] input) throws InterruptedException {
        Runnable flush = Prints.install();
        reply = new Reply('M', ""); // Stands if there is no memory left even to describe an error.
        Thread thread = new Thread(() -> {
            try {
                reply = new Reply('A', call(input));
            } catch (Throwable error) {
                reply = Reply.of(error);
            }
        }, "main");
        thread.start();
        thread.join();
        flush.run();
        return reply;
    }

    private String call(byte[] input) throws Exception {
        Class<?> solution = loadSolution();
        Method method = findMethod(solution);
        Type[] declared = method.getGenericParameterTypes();
        Decoder decoder = new Decoder(input);
        Object[] arguments = new Object[declared.length];
        for (int index = 0; index < declared.length; index++) {
            arguments[index] = decoder.readLine(parameters[index], declared[index]);
        }
        Constructor<?> constructor = solution.getDeclaredConstructor();
        constructor.setAccessible(true);
        method.setAccessible(true);
        return Encoder.encode(method.invoke(constructor.newInstance(), arguments), returns);
    }

    private Class<?> loadSolution() throws UsageException {
        try {
            Class<?> solution = new Loader(classes).loadClass(className);
            solution.getDeclaredConstructor();
            return solution;
        } catch (ClassNotFoundException missing) {
            throw new UsageException(
                    "There is no class Solution. Define it, with the method " + name + ".");
        } catch (NoSuchMethodException missing) {
            throw new UsageException("Solution needs a constructor with no parameters.");
        }
    }

    private Method findMethod(Class<?> solution) throws UsageException {
        Set<String> found = new TreeSet<>();
        for (Class<?> owner = solution; owner != Object.class; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (method.getName().equals(name) && accepts(method)) {
                    return method;
                }
                if (!method.isSynthetic()) {
                    found.add(method.getName());
                }
            }
        }
        if (found.contains(name)) {
            throw new UsageException(name + " must take (" + String.join(", ", parameters)
                    + "), as in the starter code.");
        }
        throw new UsageException("Solution has no method " + name + ". Check the spelling; it has: "
                + (found.isEmpty() ? "none" : String.join(", ", found)) + ".");
    }

    private boolean accepts(Method method) {
        Type[] declared = method.getGenericParameterTypes();
        boolean fits = declared.length == parameters.length;
        for (int index = 0; fits && index < declared.length; index++) {
            fits = Types.fits(parameters[index], declared[index]);
        }
        return fits;
    }
}
