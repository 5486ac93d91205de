package ladder;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/** Writes what a solution returned as JSON. The judge checks its type. */
final class Encoder {
    private final StringBuilder text = new StringBuilder();
    private final int mostBytes;
    // The lists and arrays that are being written, outermost first.
    private final List<Object> open = new ArrayList<>();

    Encoder(int mostBytes) {
        this.mostBytes = mostBytes;
    }

    @Override
    public String toString() {
        return text.toString();
    }

    void requireRoom(long bytes) {
        if (text.length() + bytes > mostBytes) {
            throw new TooLargeException();
        }
    }

    void openList() {
        text.append('[');
    }

    void endItem() {
        requireRoom(1);
        text.append(',');
    }

    void closeList() {
        if (text.charAt(text.length() - 1) == ',') {
            text.setLength(text.length() - 1);
        }
        text.append(']');
    }

    void write(Object value, String type) throws BadValueException {
        if (type.equals("ListNode") || type.equals("TreeNode")) {
            openList();
            if (value != null) {
                writeNodes(value, type);
            }
            closeList();
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            text.append(value);
        } else if (value instanceof CharSequence letters) {
            writeString(letters);
        } else if (value instanceof Character) {
            writeString(value.toString());
        } else {
            writeCollection(value, type);
        }
    }

    private void writeCollection(Object value, String type) throws BadValueException {
        for (int depth = 0; depth < open.size(); depth++) {
            if (open.get(depth) == value) {
                throw new BadValueException("The answer contains itself.");
            }
        }
        String element = Types.elementOf(type);
        if (element == null || !(value instanceof Iterable || value.getClass().isArray())) {
            throw wrongType(type, value);
        }
        open.add(value);
        openList();
        if (value instanceof Iterable<?> items) {
            for (Object item : items) {
                writeItem(item, element);
            }
        } else if (value instanceof int[] items && element.equals("int")) {
            for (int item : items) {
                text.append(item);
                endItem();
            }
        } else {
            for (int index = 0; index < Array.getLength(value); index++) {
                writeItem(Array.get(value, index), element);
            }
        }
        closeList();
        open.remove(open.size() - 1);
    }

    private void writeItem(Object item, String type) throws BadValueException {
        write(item, type);
        endItem();
    }

    private void writeString(CharSequence value) {
        requireRoom(value.length());
        text.append('"');
        for (char letter : value.toString().toCharArray()) {
            if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') {
                text.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
            } else {
                text.append(letter);
            }
        }
        text.append('"');
    }

    /** Level by level. A null is written only once a node has come after it. */
    private void writeNodes(Object first, String type) throws BadValueException {
        Queue<Object> waiting = new ArrayDeque<>(List.of(first));
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        seen.add(first);
        try {
            NodeClass nodeClass = new NodeClass(type, first.getClass());
            writeItem(nodeClass.value(first), "int");
            int nulls = 0;
            while (!waiting.isEmpty()) {
                Object node = waiting.remove();
                for (int link = 0; link < nodeClass.linkCount(); link++) {
                    Object follower = nodeClass.link(node, link);
                    if (follower == null) {
                        nulls++;
                        continue;
                    }
                    if (!seen.add(follower)) {
                        throw reachesTwice(type);
                    }
                    for (; nulls > 0; nulls--) {
                        writeItem(null, "int");
                    }
                    writeItem(nodeClass.value(follower), "int");
                    waiting.add(follower);
                }
            }
        } catch (ReflectiveOperationException | IllegalArgumentException notANode) {
            throw wrongType(type, first);
        }
    }

    static BadValueException reachesTwice(String type) {
        return new BadValueException("The " + type + " reaches one node twice: it has a cycle"
                + (type.equals("TreeNode") ? ", or a node with two parents." : "."));
    }

    static BadValueException wrongType(String type, Object value) {
        return new BadValueException(
                "Expected " + type + ", but got a " + value.getClass().getSimpleName() + ".");
    }
}
