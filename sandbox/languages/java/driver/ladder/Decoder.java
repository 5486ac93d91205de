package ladder;

import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads arguments from the judge's canonical JSON: ASCII, no spaces, and of the right type. */
final class Decoder {
    private final byte[] text;
    private int position;
    private Object solution;
    private Structure lastStructure;

    Decoder(byte[] text) {
        this.text = text;
    }

    /** Steps over the mark that follows it too. An inner node class needs the `solution`. */
    Object readArgument(String type, Type declared, Object solution)
            throws ReflectiveOperationException {
        this.solution = solution;
        Object value = read(type, declared);
        position++;
        return value;
    }

    int readInteger() {
        int value = (int) Math.min(readLong(), Integer.MAX_VALUE);
        position++;
        return value;
    }

    Structure lastStructure() {
        return lastStructure;
    }

    void enterList() {
        while (text[position++] != '[') {
            // What is left of the list before it.
        }
    }

    private Object read(String type, Type declared) throws ReflectiveOperationException {
        if (declared == int[].class) {
            return readIntegers();
        }
        return switch (type) {
            case "int" -> (int) readLong();
            case "int?" -> readOptionalInteger();
            case "long" -> readLong();
            case "double" -> Double.parseDouble(readWord());
            case "bool" -> readWord().equals("true");
            case "char" -> readString().charAt(0);
            case "string" -> readString();
            default -> Types.isNode(type)
                    ? readNodes(new NodeClass(type, Types.erase(declared)))
                    : readCollection(Types.elementOf(type), declared);
        };
    }

    /** Steps over the bracket or comma before an item, or over the end of the list. */
    private boolean hasItem() {
        byte mark = text[position++];
        if (mark == '[' && text[position] == ']') {
            position++;
            return false;
        }
        return mark != ']';
    }

    private Object readCollection(String element, Type declared)
            throws ReflectiveOperationException {
        Type declaredElement = Types.elementOf(declared);
        List<Object> items = new ArrayList<>();
        while (hasItem()) {
            items.add(read(element, declaredElement));
        }
        if (!Types.erase(declared).isArray()) {
            return items;
        }
        Object array = Array.newInstance(Types.erase(declaredElement), items.size());
        for (int index = 0; index < items.size(); index++) {
            Array.set(array, index, items.get(index));
        }
        return array;
    }

    /** The commonest large input, read without boxing. */
    private int[] readIntegers() {
        int[] items = new int[16];
        int count = 0;
        while (hasItem()) {
            if (count == items.length) {
                items = Arrays.copyOf(items, count * 2);
            }
            items[count++] = (int) readLong();
        }
        return Arrays.copyOf(items, count);
    }

    private Object readNodes(NodeClass nodeClass) throws ReflectiveOperationException {
        lastStructure = new Structure(nodeClass, solution);
        switch (nodeClass.type()) {
            case "GraphNode" -> lastStructure.buildGraph(readRows());
            case "RandomListNode" -> lastStructure.buildRandomList(readRows());
            default -> lastStructure.buildLevels((Integer[]) readCollection("int?", Integer[].class));
        }
        return lastStructure.at(0);
    }

    private Integer[][] readRows() throws ReflectiveOperationException {
        return (Integer[][]) readCollection("int?[]", Integer[][].class);
    }

    private Integer readOptionalInteger() {
        if (text[position] != 'n') {
            return (int) readLong();
        }
        position += "null".length();
        return null;
    }

    private long readLong() {
        boolean isNegative = text[position] == '-';
        position += isNegative ? 1 : 0;
        long value = 0;
        while (text[position] >= '0' && text[position] <= '9') {
            value = value * 10 + text[position++] - '0';
        }
        return isNegative ? -value : value;
    }

    private String readWord() {
        StringBuilder word = new StringBuilder();
        while (text[position] != ',' && text[position] != ']' && text[position] != '\n') {
            word.append((char) text[position++]);
        }
        return word.toString();
    }

    private String readString() {
        StringBuilder value = new StringBuilder();
        for (position++; text[position] != '"'; position++) {
            value.append(text[position] == '\\' ? readEscape() : (char) text[position]);
        }
        position++;
        return value.toString();
    }

    private char readEscape() {
        char letter = (char) text[++position];
        if (letter != 'u') {
            int index = "bfnrt".indexOf(letter);
            return index < 0 ? letter : "\b\f\n\r\t".charAt(index);
        }
        int code = 0;
        for (int digit = 0; digit < 4; digit++) {
            code = code * 16 + Character.digit(text[++position], 16);
        }
        return (char) code;
    }
}
