package dev.gannet.core;

import java.util.List;
import java.util.Set;

/**
 * The interface between an environment and an agent.
 *
 * @param parts the pieces of each observation, in order
 * @param actions how many actions there are
 * @param masked whether every observation says which actions are legal
 */
public record Spec(List<Part> parts, int actions, boolean masked) {
    /** Checks that there is something to see and to do, and that names are not shared. */
    public Spec {
        parts = List.copyOf(parts);
        Checks.atLeast("actions", actions, 1);
        Checks.atLeast("the number of parts", parts.size(), 1);
        List<String> names = parts.stream().map(Part::name).toList();
        Checks.that(Set.copyOf(names).size() == names.size(), "parts must have different names, but are %s", names);
        long size = parts.stream().mapToLong(Part::size).sum();
        Checks.that(size <= Checks.MAX_VALUES, "an observation of %d values is too large", size);
    }

    /** Observations that are one vector of floats, named {@code state}. */
    public static Spec vector(int size, int actions) {
        return of(actions, Part.floats("state", size));
    }

    /** Observations of the given parts, without a mask. */
    public static Spec of(int actions, Part... parts) {
        return new Spec(List.of(parts), actions, false);
    }

    /** The same, with a mask of legal actions on every observation. */
    public Spec withMask() {
        return new Spec(parts, actions, true);
    }

    /** The number of values in all parts together. */
    public int size() {
        int size = 0;
        for (int index = 0; index < parts.size(); index++) {
            size += parts.get(index).size();
        }
        return size;
    }
}
