package ladder;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A list, a tree or a graph among the arguments, as it was built. Nothing here recurses. */
final class Structure {
    private final NodeClass nodeClass;
    private final Object solution;
    // A tree has a null in both for each null of the input.
    private Integer[] values;
    private Object[] nodes;
    private Object[] randoms = {};

    Structure(NodeClass nodeClass, Object solution) {
        this.nodeClass = nodeClass;
        this.solution = solution;
    }

    /** Makes the last node first, since a node's links may be final. */
    void buildLevels(Integer[] items) throws ReflectiveOperationException {
        values = items;
        nodes = new Object[items.length];
        int follower = 1;
        for (Integer item : items) {
            follower += item == null ? 0 : nodeClass.linkCount();
        }
        Object[] parts = new Object[1 + nodeClass.linkCount()];
        for (int index = items.length - 1; index >= 0; index--) {
            parts[0] = items[index];
            if (parts[0] != null) {
                for (int link = nodeClass.linkCount(); link > 0; link--) {
                    parts[link] = at(--follower);
                }
                nodes[index] = nodeClass.make(parts, solution);
            }
        }
    }

    void buildGraph(Integer[][] rows) throws ReflectiveOperationException {
        nodes = new Object[rows.length];
        List<List<Object>> neighbours = new ArrayList<>();
        for (int index = 0; index < rows.length; index++) {
            neighbours.add(new ArrayList<>());
            nodes[index] = nodeClass.make(new Object[] {index + 1, neighbours.get(index)}, solution);
        }
        for (int index = 0; index < rows.length; index++) {
            for (int number : rows[index]) {
                neighbours.get(index).add(nodes[number - 1]);
            }
        }
    }

    void buildRandomList(Integer[][] pairs) throws ReflectiveOperationException {
        values = new Integer[pairs.length];
        nodes = new Object[pairs.length];
        randoms = new Object[pairs.length];
        for (int index = pairs.length - 1; index >= 0; index--) {
            values[index] = pairs[index][0];
            nodes[index] = nodeClass.make(new Object[] {values[index], at(index + 1), null}, solution);
        }
        for (int index = 0; index < pairs.length; index++) {
            randoms[index] = pairs[index][1] == null ? null : nodes[pairs[index][1]];
            nodeClass.setLink(nodes[index], NodeClass.RANDOM, randoms[index]);
        }
    }

    int size() {
        return nodes.length;
    }

    Object at(int index) {
        return index >= 0 && index < nodes.length ? nodes[index] : null;
    }

    void linkLastTo(int position) throws IllegalAccessException {
        if (position >= 0) {
            nodeClass.setLink(nodes[nodes.length - 1], NodeClass.NEXT, nodes[position]);
        }
    }

    /** A tree's node is named by its value, and a list's by its position. */
    Object named(int name) {
        return at(isTree() ? Arrays.asList(values).indexOf(name) : name);
    }

    Integer nameOf(Object node, String owner) throws BadValueException {
        if (node == null) {
            return null;
        }
        for (int index = 0; index < nodes.length; index++) {
            if (nodes[index] == node) {
                return isTree() ? values[index] : index;
            }
        }
        throw new BadValueException("The node that was returned is not one of the nodes of " + owner
                + ". Return the node itself, not a new one with its value.");
    }

    /** Only a list with random pointers must be left as it was. */
    void requireUnchanged() throws IllegalAccessException, BadValueException {
        for (int index = 0; index < randoms.length; index++) {
            Object node = nodes[index];
            boolean hasValue = nodeClass.value(node) instanceof Number value
                    && value.longValue() == values[index];
            String field = !hasValue ? "val"
                    : nodeClass.link(node, NodeClass.NEXT) != at(index + 1) ? "next"
                    : nodeClass.link(node, NodeClass.RANDOM) != randoms[index] ? "random" : null;
            if (field != null) {
                throw new BadValueException("The original list is left changed, in the `" + field
                        + "` of the node at position " + index + ". Put it back as it was.");
            }
        }
    }

    private boolean isTree() {
        return nodeClass.type().equals("TreeNode");
    }
}
