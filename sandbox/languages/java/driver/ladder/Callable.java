package ladder;

import java.util.ArrayList;
import java.util.List;

/**
 * A constructor or a method of the signature. `result`, `nodeOf` and `cycleOf` are positions of
 * parameters, or -1. A function's constructor is listed as nothing.
 */
record Callable(
        String name, String listedAs, String returns, int result, int nodeOf,
        List<Parameter> parameters) {

    record Parameter(String name, String type, int nodeOf, int cycleOf) {}

    /** Spaces part the callables, semicolons their fields, and commas a parameter's. */
    static List<Callable> parseAll(String signature) {
        List<Callable> callables = new ArrayList<>();
        for (String text : signature.split(" ")) {
            String[] fields = text.split(";");
            List<Parameter> parameters = new ArrayList<>();
            for (int index = 5; index < fields.length; index++) {
                String[] parts = fields[index].split(",");
                parameters.add(new Parameter(
                        parts[0], parts[1], Integer.parseInt(parts[2]), Integer.parseInt(parts[3])));
            }
            callables.add(new Callable(fields[0], fields[1], fields[2], Integer.parseInt(fields[3]),
                    Integer.parseInt(fields[4]), parameters));
        }
        return callables;
    }

    List<String> passedTypes() {
        List<String> types = new ArrayList<>();
        for (Parameter parameter : parameters) {
            if (parameter.cycleOf() < 0) {
                types.add(parameter.type());
            }
        }
        return types;
    }
}
