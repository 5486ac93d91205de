package ladder;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Writes what a solution returned as JSON. The judge checks its type. */
final class Encoder {
    private final StringBuilder text = new StringBuilder();

    static String encode(Object value, String type) throws BadValueException {
        Encoder encoder = new Encoder();
        encoder.write(value, type);
        return encoder.text.toString();
    }

    private void write(Object value, String type) throws BadValueException {
        if (type.equals("ListNode") || type.equals("TreeNode")) {
            write(flattenNodes(value, type), "int[]");
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            text.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            writeString(value.toString());
        } else {
            writeCollection(value, type);
        }
    }

    private void writeCollection(Object value, String type) throws BadValueException {
        String element = Types.elementOf(type);
        if (element == null || !(value instanceof Iterable || value.getClass().isArray())) {
            throw wrongType(type, value);
        }
        text.append('[');
        if (value instanceof Iterable<?> items) {
            for (Object item : items) {
                writeItem(item, element);
            }
        } else if (value instanceof int[] items && element.equals("int")) {
            for (int item : items) {
                text.append(item).append(',');
            }
        } else {
            for (int index = 0; index < Array.getLength(value); index++) {
                writeItem(Array.get(value, index), element);
            }
        }
        if (text.charAt(text.length() - 1) == ',') {
            text.setLength(text.length() - 1);
        }
        text.append(']');
    }

    private void writeItem(Object item, String type) throws BadValueException {
        write(item, type);
        text.append(',');
    }

    private void writeString(String value) {
        text.append('"');
        for (char letter : value.toCharArray()) {
            if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') {
                text.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
            } else {
                text.append(letter);
            }
        }
        text.append('"');
    }

    private static List<Object> flattenNodes(Object first, String type) throws BadValueException {
        List<Object> values = new ArrayList<>();
        if (first == null) {
            return values;
        }
        List<Object> nodes = new ArrayList<>(List.of(first));
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        try {
            NodeClass nodeClass = new NodeClass(type, first.getClass());
            for (int index = 0; index < nodes.size(); index++) {
                Object node = nodes.get(index);
                if (node != null && !seen.add(node)) {
                    throw new BadValueException(
                            "The " + type + " that was returned reaches one node twice.");
                }
                values.add(node == null ? null : nodeClass.value(node));
                for (int link = 0; node != null && link < nodeClass.linkCount(); link++) {
                    nodes.add(nodeClass.link(node, link));
                }
            }
        } catch (ReflectiveOperationException | IllegalArgumentException notANode) {
            throw wrongType(type, first);
        }
        while (!values.isEmpty() && values.get(values.size() - 1) == null) {
            values.remove(values.size() - 1);
        }
        return values;
    }

    private static BadValueException wrongType(String type, Object value) {
        return new BadValueException(
                "Expected " + type + ", but got a " + value.getClass().getSimpleName() + ".");
    }
}
