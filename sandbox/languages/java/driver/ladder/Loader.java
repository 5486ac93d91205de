package ladder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** Defines a solution's classes anew, so that each case meets their static fields fresh. */
final class Loader extends ClassLoader {
    private final Map<String, byte[]> classes;

    Loader(Map<String, byte[]> classes) {
        super(Loader.class.getClassLoader());
        this.classes = classes;
    }

    static String firstLine(byte[] image) {
        return new String(image, 0, endOfFirstLine(image), UTF_8);
    }

    private static int endOfFirstLine(byte[] image) {
        int end = 0;
        while (image[end] != '\n') {
            end++;
        }
        return end;
    }

    static Map<String, byte[]> readImage(byte[] image) throws IOException {
        int start = endOfFirstLine(image) + 1;
        DataInputStream input =
                new DataInputStream(new ByteArrayInputStream(image, start, image.length - start));
        Map<String, byte[]> classes = new LinkedHashMap<>();
        while (input.available() > 0) {
            classes.put(input.readUTF(), input.readNBytes(input.readInt()));
        }
        return classes;
    }

    /** Whether this is the full name of a top-level class with that simple name. */
    static boolean isCalled(String name, String simpleName) {
        return name.equals(simpleName) || name.endsWith("." + simpleName);
    }

    /** Looks here first: asking the parent for a class that it lacks is slow. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
            throws ClassNotFoundException {
        return classes.containsKey(name) ? define(name) : getParent().loadClass(name);
    }

    /** One of the solution's own. */
    synchronized Class<?> define(String name) {
        byte[] code = classes.get(name);
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, code, 0, code.length);
    }
}
