package ladder;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** A graph, or a list with random pointers, that was returned and must hold no node of the input. */
final class Copy {
    private final NodeClass nodeClass;
    private final boolean isGraph;
    private final Encoder encoder;
    private final Map<Object, Integer> originals = new IdentityHashMap<>();
    // In the order in which they are reached.
    private final List<Object> nodes = new ArrayList<>();
    private final Map<Object, Integer> positions = new IdentityHashMap<>();

    private Copy(NodeClass nodeClass, Encoder encoder) {
        this.nodeClass = nodeClass;
        this.encoder = encoder;
        isGraph = nodeClass.type().equals("GraphNode");
    }

    /** The rows that stand for it. `arguments` has a null for each that has no nodes. */
    static List<?> flatten(Object first, String type, Structure[] arguments, Encoder encoder)
            throws BadValueException {
        if (first == null) {
            return List.of();
        }
        try {
            return new Copy(new NodeClass(type, first.getClass()), encoder).rows(first, arguments);
        } catch (ReflectiveOperationException | IllegalArgumentException notANode) {
            throw Encoder.wrongType(type, first);
        }
    }

    private List<?> rows(Object first, Structure[] arguments)
            throws IllegalAccessException, BadValueException {
        for (Structure argument : arguments) {
            for (int index = 0; argument != null && index < argument.size(); index++) {
                originals.put(argument.at(index), index);
            }
        }
        if (originals.containsKey(first)) {
            throw new BadValueException("The node that was returned is the original, not a copy.");
        }
        add(first);
        List<?> rows = isGraph ? graphRows() : listRows();
        for (Structure argument : arguments) {
            if (argument != null) {
                argument.requireUnchanged();
            }
        }
        return rows;
    }

    private List<?> graphRows() throws IllegalAccessException, BadValueException {
        List<Object> rows = new ArrayList<>();
        long links = 0;
        for (int index = 0; index < nodes.size(); index++) {
            if (!(nodeClass.link(nodes.get(index), 0) instanceof Iterable<?> neighbours)) {
                throw new BadValueException("The neighbors of " + name(index) + " are not a list.");
            }
            List<Object> row = new ArrayList<>();
            for (Object neighbour : neighbours) {
                encoder.requireRoom(2 * ++links);
                if (neighbour == null) {
                    throw new BadValueException("The neighbors of " + name(index) + " hold null.");
                }
                requireCopy(neighbour, index, "neighbors");
                add(neighbour);
                row.add(nodeClass.value(neighbour));
            }
            rows.add(row);
        }
        return numbered(rows);
    }

    private List<?> numbered(List<Object> rows) throws IllegalAccessException, BadValueException {
        int count = rows.size();
        Object[] numbered = new Object[count];
        for (int index = 0; index < count; index++) {
            Object value = nodeClass.value(nodes.get(index));
            long number = value instanceof Number each ? each.longValue() : 0;
            boolean isInRange = number >= 1 && number <= count;
            if (!isInRange || numbered[(int) number - 1] != null) {
                throw new BadValueException("The answer has " + count + " nodes, which must hold 1 to "
                        + count + " once each, but " + (isInRange ? "two hold " : "one holds ")
                        + value + ".");
            }
            numbered[(int) number - 1] = rows.get(index);
        }
        if (numbered[0] != rows.get(0)) {
            throw new BadValueException("Return node 1 of the copy, not " + name(0) + ".");
        }
        return Arrays.asList(numbered);
    }

    private List<?> listRows() throws IllegalAccessException, BadValueException {
        for (int index = 0; index < nodes.size(); index++) {
            encoder.requireRoom((long) index * "[0,0],".length());
            Object next = nodeClass.link(nodes.get(index), NodeClass.NEXT);
            requireCopy(next, index, "next");
            if (next != null && !add(next)) {
                throw Encoder.reachesTwice(nodeClass.type());
            }
        }
        List<Object> rows = new ArrayList<>();
        for (int index = 0; index < nodes.size(); index++) {
            Object random = nodeClass.link(nodes.get(index), NodeClass.RANDOM);
            requireCopy(random, index, "random");
            if (random != null && !positions.containsKey(random)) {
                throw new BadValueException(
                        "The `random` of " + name(index) + " points outside the returned list.");
            }
            rows.add(Arrays.asList(nodeClass.value(nodes.get(index)), positions.get(random)));
        }
        return rows;
    }

    private boolean add(Object node) {
        return positions.putIfAbsent(node, nodes.size()) == null && nodes.add(node);
    }

    private void requireCopy(Object target, int from, String link)
            throws IllegalAccessException, BadValueException {
        Integer original = target == null ? null : originals.get(target);
        if (original != null) {
            throw new BadValueException("In the answer, " + name(from) + " leads through `" + link
                    + "` to " + (isGraph ? "node " + (original + 1) : "the node at position " + original)
                    + " of the input: the original, not a copy.");
        }
    }

    private String name(int index) throws IllegalAccessException {
        return isGraph ? "node " + nodeClass.value(nodes.get(index)) : "the node at position " + index;
    }
}
