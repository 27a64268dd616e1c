package dev.gannet.experiments;

import dev.gannet.core.Checks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pure functions over trees of settings. A null value in a tree of changes takes its key back to the default. */
final class Trees {
    private static final String TYPE = "type";

    private Trees() {}

    /** A copy of a group that may be changed; empty for anything else. */
    static Map<String, Object> group(@Nullable Object value) {
        Map<String, Object> copy = new LinkedHashMap<>();
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, item) -> copy.put(String.valueOf(key), item));
        }
        return copy;
    }

    /** Turns {@code a.b: 1} into {@code a: {b: 1}}, at any depth. */
    static Map<String, Object> expand(Map<String, ?> tree) {
        Map<String, Object> expanded = new LinkedHashMap<>();
        tree.forEach((key, value) -> insert(expanded, "", key, expandValue(value)));
        return expanded;
    }

    private static @Nullable Object expandValue(@Nullable Object value) {
        if (value instanceof Map) {
            return expand(group(value));
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Trees::expandValue).toList();
        }
        return value instanceof Path ? value.toString() : value;
    }

    private static void insert(Map<String, Object> into, String prefix, String dotted, @Nullable Object value) {
        String[] parts = dotted.split("\\.", 2);
        String key = parts[0];
        Checks.that(!key.isBlank(), "'%s' is not a key", prefix + dotted);
        if (parts.length == 1 && !into.containsKey(key)) {
            into.put(key, value);
            return;
        }
        Object present = into.get(key);
        boolean joinable = parts.length == 2
                ? present instanceof Map || isName(present) || !into.containsKey(key)
                : (present instanceof Map && (value instanceof Map || isName(value)))
                        || (isName(present) && value instanceof Map);
        Checks.that(joinable, "%s is set twice", prefix + key);
        Map<String, Object> child = asGroup(present);
        if (parts.length == 2) {
            insert(child, prefix + key + ".", parts[1], value);
        } else {
            asGroup(value).forEach((name, item) -> insert(child, prefix + key + ".", name, item));
        }
        into.put(key, child);
    }

    /** Lays changes over a tree. Groups merge key by key, but one that changes its type starts afresh. */
    static Map<String, Object> merge(Map<String, Object> base, Map<String, Object> changes) {
        Map<String, Object> merged = group(base);
        changes.forEach((key, change) -> {
            if (change == null) {
                merged.remove(key);
            } else {
                merged.put(key, mergeValue(key, merged.get(key), change));
            }
        });
        return merged;
    }

    private static Object mergeValue(String key, @Nullable Object base, Object change) {
        if (!(change instanceof Map)) {
            // A bare name stands for {type: name}, so naming the present type changes nothing.
            return base != null && change.equals(group(base).get(TYPE)) ? base : change;
        }
        Map<String, Object> changes = group(change);
        if (base instanceof List<?> list && changes.keySet().stream().allMatch(name -> name.matches("\\d{1,9}"))) {
            List<Object> items = new ArrayList<>(list);
            changes.forEach((name, item) -> {
                int index = Checks.between("an index into " + key, Integer.parseInt(name), 0, items.size() - 1);
                Checks.that(item != null, "%s.%s needs a value", key, name);
                items.set(index, mergeValue(key, items.get(index), item));
            });
            return items;
        }
        Map<String, Object> kept = asGroup(base);
        if (kept.containsKey(TYPE)
                && changes.containsKey(TYPE)
                && !kept.get(TYPE).equals(changes.get(TYPE))) {
            kept.clear();
        }
        return merge(kept, changes);
    }

    /** As {@link #group}, where a bare name stands for its type. */
    static Map<String, Object> asGroup(@Nullable Object value) {
        return isName(value) ? group(Map.of(TYPE, String.valueOf(value))) : group(value);
    }

    private static boolean isName(@Nullable Object value) {
        return value instanceof String text && !text.isEmpty() && Character.isLetter(text.charAt(0));
    }

    /** Every value under its dotted key. Lists of scalars stay whole. */
    static Map<String, Object> flatten(Map<String, ?> tree) {
        Map<String, Object> flat = new LinkedHashMap<>();
        tree.forEach((key, value) -> flatten(key, value, flat));
        return flat;
    }

    private static void flatten(String key, Object value, Map<String, Object> into) {
        if (value instanceof Map<?, ?> map) {
            map.forEach((name, item) -> flatten(key + "." + name, item, into));
        } else if (value instanceof List<?> list && list.stream().anyMatch(Map.class::isInstance)) {
            for (int index = 0; index < list.size(); index++) {
                flatten(key + "." + index, list.get(index), into);
            }
        } else {
            into.put(key, value);
        }
    }

    /** The first key whose values differ, with both values, if there is one. */
    static Optional<String> difference(Map<String, ?> before, Map<String, ?> now) {
        Map<String, Object> first = flatten(before);
        Map<String, Object> second = flatten(now);
        return Stream.concat(first.keySet().stream(), second.keySet().stream())
                .filter(key -> !String.valueOf(first.get(key)).equals(String.valueOf(second.get(key))))
                .findFirst()
                .map(key -> key + " was " + first.getOrDefault(key, "not set") + " and is now "
                        + second.getOrDefault(key, "not set"));
    }

    /** Rewrites the values that name files: those of {@code map}, {@code startFrom} and keys that end in File. */
    static Map<String, Object> mapFiles(Map<String, Object> tree, UnaryOperator<String> change) {
        Map<String, Object> changed = new LinkedHashMap<>();
        tree.forEach((key, value) -> changed.put(key, mapFiles(key, value, change)));
        return changed;
    }

    private static @Nullable Object mapFiles(String key, @Nullable Object value, UnaryOperator<String> change) {
        if (value instanceof Map) {
            return mapFiles(group(value), change);
        }
        if (value instanceof List<?> list) {
            return list.stream().map(item -> mapFiles(key, item, change)).toList();
        }
        return namesFile(key) && value instanceof String path ? change.apply(path) : value;
    }

    static boolean namesFile(String key) {
        return key.equals("map") || key.endsWith(".map") || key.endsWith("File") || key.equals("startFrom");
    }
}
