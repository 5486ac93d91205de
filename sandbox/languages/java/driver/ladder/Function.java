package ladder;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A function-style solution, and how to call it. */
final class Function {
    private final Map<String, byte[]> classes;
    private final String className;
    private final String name;
    private final String returns;
    private final String[] parameters;

    /** The signature is the method's name, its return type, and its parameters' types. */
    Function(Map<String, byte[]> classes, String[] signature) throws UsageException {
        this(classes, solutionIn(classes), signature);
    }

    Function(Map<String, byte[]> classes, String className, String[] signature)
            throws UsageException {
        this.classes = classes;
        this.className = className;
        name = signature[0];
        returns = signature[1];
        parameters = Arrays.copyOfRange(signature, 2, signature.length);
        // Looking at a class runs none of its code.
        Type[] declared = findMethod(loadSolution()).getGenericParameterTypes();
        for (int index = 0; index < declared.length; index++) {
            checkNodes(parameters[index], declared[index]);
        }
    }

    private static String solutionIn(Map<String, byte[]> classes) {
        for (String name : classes.keySet()) {
            if (Loader.isCalled(name, "Solution")) {
                return name;
            }
        }
        return "Solution";
    }

    private static void checkNodes(String type, Type declared) throws UsageException {
        if (Types.elementOf(type) != null) {
            checkNodes(Types.elementOf(type), Types.elementOf(declared));
        } else if (type.endsWith("Node")) {
            try {
                new NodeClass(type, Types.erase(declared));
            } catch (NoSuchFieldException missing) {
                throw new UsageException("Your " + type + " has no field " + missing.getMessage()
                        + ". Add it, or delete the class to use the one provided.");
            }
        }
    }

    /** One case's own copy of the classes. None of their code runs until it has its input. */
    final class Call {
        private final Class<?> solution = loadSolution();
        private final Method method = findMethod(solution);
        private final Type[] declared = method.getGenericParameterTypes();
        private final Constructor<?> constructor = solution.getDeclaredConstructor();

        Call() throws UsageException, NoSuchMethodException {
            constructor.setAccessible(true);
            method.setAccessible(true);
            Thread.currentThread().setContextClassLoader(solution.getClassLoader());
        }

        Reply answer(byte[] input) {
            try {
                Object instance = constructor.newInstance();
                Decoder decoder = new Decoder(input, instance);
                Object[] arguments = new Object[declared.length];
                for (int index = 0; index < declared.length; index++) {
                    arguments[index] = decoder.readLine(parameters[index], declared[index]);
                }
                Object value = method.invoke(instance, arguments);
                return new Reply('A', Encoder.encode(value, returns));
            } catch (Throwable error) {
                return Reply.of(error);
            }
        }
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
