package dev.gannet.core.settings;

import dev.gannet.core.Checks;
import dev.gannet.core.Schedule;
import dev.gannet.core.Services;
import dev.gannet.core.ShareSchedule;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A tree of settings, as parsed from YAML or JSON, that remembers what was read. So it can refuse a key that nothing
 * asked for, and list every value that was used, defaults included. Every error is an
 * {@link IllegalArgumentException} that names the key.
 */
public final class Settings {
    private final String prefix;
    private final Map<String, ?> given;
    private final long runSteps;
    private final Map<String, Object> read = new LinkedHashMap<>();
    private final Set<String> known = new HashSet<>();
    private final Map<String, Path> files = new LinkedHashMap<>();
    private @Nullable Class<?> plugin;

    private Settings(String prefix, Map<String, ?> given, long runSteps) {
        this.prefix = prefix;
        this.given = given;
        this.runSteps = runSteps;
    }

    /** Settings over maps, lists, strings, numbers and booleans. A {@code steps} key at the top is the run's length. */
    public static Settings of(Map<String, ?> values) {
        return new Settings("", values, new Settings("", values, 0).whole("steps", 0));
    }

    /** Whether the key was given. */
    public boolean has(String key) {
        known.add(key);
        return given.get(key) != null;
    }

    /** A number. */
    public double number(String key, double fallback) {
        return value(key, fallback, value -> decimal(key, value).doubleValue());
    }

    /** A whole number that fits an int. */
    public int integer(String key, int fallback) {
        return value(key, fallback, value -> toInt(key, value));
    }

    /** A whole number, which may be written as {@code 2e6} or {@code 2_000_000}. */
    public long whole(String key, long fallback) {
        return value(key, fallback, value -> toLong(key, value));
    }

    /** True or false. */
    public boolean flag(String key, boolean fallback) {
        return value(key, fallback, value -> {
            if (value instanceof Boolean flag) {
                return flag;
            }
            throw mistyped(key, "true or false", value);
        });
    }

    /** Text. */
    public String text(String key, String fallback) {
        return value(key, fallback, value -> toText(key, value));
    }

    /** A file's path, if one was given. It is recorded as an absolute path, so a run can be opened from any folder. */
    public Optional<Path> file(String key) {
        if (!has(key)) {
            return Optional.empty();
        }
        Path file = Path.of(text(key, ""));
        read.put(key, file.toAbsolutePath().normalize().toString());
        files.put(prefix + key, file);
        return Optional.of(file);
    }

    /** An enum constant, written in lower case with hyphens. */
    public <C extends Enum<C>> C choice(String key, C fallback) {
        Map<String, C> constants = new HashMap<>();
        for (C constant : fallback.getDeclaringClass().getEnumConstants()) {
            constants.put(Names.of(constant), constant);
        }
        return pick(key, text(key, Names.of(fallback)), constants);
    }

    /** A list of whole numbers. One number alone counts as a list of one. */
    public List<Integer> integers(String key, List<Integer> fallback) {
        return value(key, fallback, value -> each(value, item -> toInt(key, item)));
    }

    /** A list of numbers. */
    public List<Double> numbers(String key, List<Double> fallback) {
        return value(
                key, fallback, value -> each(value, item -> decimal(key, item).doubleValue()));
    }

    /** A list of texts. */
    public List<String> texts(String key, List<String> fallback) {
        return value(key, fallback, value -> each(value, item -> toText(key, item)));
    }

    /** A schedule whose default comes from Java: a constant, or a {@link Schedule#overShare}. */
    public Schedule schedule(String key, Schedule fallback) {
        return fallback instanceof ShareSchedule line
                ? schedule(key, line.from(), line.to(), line.share())
                : schedule(key, fallback.at(0));
    }

    /** A number that holds for the whole run, or a schedule as {@link #schedule(String, double, double, double)}. */
    public Schedule schedule(String key, double fallback) {
        return given.get(key) instanceof Map
                ? schedule(key, fallback, fallback, 1)
                : Schedule.constant(number(key, fallback));
    }

    /**
     * A schedule, written {@code {from: 1, to: 0.05, share: 0.1}} to last a share of the run, or with {@code steps} in
     * place of {@code share}. It is a straight line unless it says {@code exponential: true}. A number is a constant.
     */
    public Schedule schedule(String key, double from, double to, double share) {
        if (has(key) && !(given.get(key) instanceof Map)) {
            return Schedule.constant(number(key, from));
        }
        Settings line = child(key);
        double first = line.number("from", from);
        double last = line.number("to", to);
        Checks.that(!(line.has("steps") && line.has("share")), "%s has both steps and share: keep one", prefix + key);
        if (line.has("steps")) {
            return curve(line, first, last, line.whole("steps", 0));
        }
        ShareSchedule open =
                new ShareSchedule(first, last, Checks.positive(prefix + key + ".share", line.number("share", share)));
        return runSteps == 0 && !line.flag("exponential", false)
                ? open
                : curve(line, first, last, open.stepsOf(runSteps));
    }

    private static Schedule curve(Settings line, double first, double last, long steps) {
        return line.flag("exponential", false)
                ? Schedule.exponential(first, last, steps)
                : Schedule.linear(first, last, steps);
    }

    /** The settings under a key, or these in their place if it is absent. */
    public Settings child(String key, Map<String, ?> fallback) {
        if (!has(key)) {
            read.putIfAbsent(key, nested(key, fallback));
        }
        return child(key);
    }

    /** The settings under a key, empty if it is absent. A bare name stands for {@code {type: name}}. */
    public Settings child(String key) {
        if (read.get(key) instanceof Settings child) {
            return child;
        }
        Settings child = nested(key, has(key) ? given.get(key) : null);
        read.put(key, child);
        return child;
    }

    /** The settings of each item of the list under a key. */
    public List<Settings> children(String key) {
        List<Settings> children = new ArrayList<>();
        value(key, List.of(), value -> each(value, item -> item))
                .forEach(item -> children.add(nested(key + "." + children.size(), item)));
        read.put(key, children);
        return children;
    }

    /** Makes what these settings describe, from what a {@link Plugin} offers under this kind and their {@code type}. */
    public <T> T create(Class<T> kind, String fallbackType) {
        Map<String, Function<Settings, ?>> factories = new HashMap<>();
        Map<String, Class<?>> offeredBy = new HashMap<>();
        for (Plugin each : Services.of(Plugin.class)) {
            each.register(new Plugin.Registry() {
                @Override
                public <K> void add(Class<K> offered, String name, Function<Settings, K> factory) {
                    if (offered.equals(kind)) {
                        Checks.that(factories.put(name, factory) == null, "two plugins offer '%s'", name);
                        offeredBy.put(name, each.getClass());
                    }
                }
            });
        }
        String type = text("type", fallbackType);
        plugin = offeredBy.get(type);
        return kind.cast(pick("type", type, factories).apply(this));
    }

    /**
     * Tells of every {@link #file} and every {@link Plugin} that was used, at any depth, with its dotted key.
     *
     * @hidden
     */
    public void forEachSource(BiConsumer<String, Path> onFile, BiConsumer<String, Class<?>> onPlugin) {
        files.forEach(onFile);
        if (plugin != null) {
            onPlugin.accept(prefix + "type", plugin);
        }
        childrenRead().forEach(child -> child.forEachSource(onFile, onPlugin));
    }

    /** Refuses any key, at any depth, that was given but never read. */
    public void refuseUnknownKeys() {
        for (String key : given.keySet()) {
            if (!known.contains(key)) {
                throw Names.unknown(
                        "key", prefix + key, known.stream().map(prefix::concat).toList());
            }
        }
        childrenRead().forEach(Settings::refuseUnknownKeys);
    }

    private Stream<Settings> childrenRead() {
        return read.values().stream()
                .flatMap(value -> value instanceof List<?> list ? list.stream() : Stream.of(value))
                .filter(Settings.class::isInstance)
                .map(Settings.class::cast);
    }

    /** Every value that was read, defaults included, in the form that {@link #of} takes. */
    public Map<String, Object> resolved() {
        Map<String, Object> values = new LinkedHashMap<>();
        read.forEach((key, value) -> values.put(key, plain(value)));
        return values;
    }

    private static Object plain(Object value) {
        if (value instanceof Settings child) {
            return child.resolved();
        }
        return value instanceof List<?> list
                ? list.stream().map(Settings::plain).toList()
                : value;
    }

    private Settings nested(String key, @Nullable Object value) {
        Map<String, Object> values = new LinkedHashMap<>();
        if (value instanceof Map<?, ?> map) {
            map.forEach((name, item) -> values.put(String.valueOf(name), item));
        } else if (value instanceof String type) {
            values.put("type", type);
        } else if (value != null) {
            throw mistyped(key, "a name or a group of settings", value);
        }
        return new Settings(prefix + key + ".", values, runSteps);
    }

    private <T> T value(String key, T fallback, Function<Object, T> convert) {
        known.add(key);
        Object raw = given.get(key);
        T value = raw == null ? fallback : convert.apply(raw);
        read.put(key, value);
        return value;
    }

    private <T> T pick(String key, String name, Map<String, T> options) {
        T option = options.get(name);
        if (option == null) {
            throw Names.unknown(prefix + key, name, options.keySet());
        }
        return option;
    }

    private static <T> List<T> each(Object value, Function<Object, T> convert) {
        return (value instanceof List<?> list ? list : List.of(value))
                .stream().map(convert).toList();
    }

    private BigDecimal decimal(String key, Object value) {
        try {
            return new BigDecimal(String.valueOf(value).replace("_", ""));
        } catch (NumberFormatException e) {
            throw mistyped(key, "a number", value);
        }
    }

    private long toLong(String key, Object value) {
        try {
            return decimal(key, value).longValueExact();
        } catch (ArithmeticException e) {
            throw mistyped(key, "a whole number", value);
        }
    }

    private int toInt(String key, Object value) {
        long whole = toLong(key, value);
        if (whole != (int) whole) {
            throw mistyped(key, "a whole number below 2^31", value);
        }
        return (int) whole;
    }

    private String toText(String key, Object value) {
        if (value instanceof Map || value instanceof List) {
            throw mistyped(key, "text", value);
        }
        return String.valueOf(value);
    }

    private IllegalArgumentException mistyped(String key, String expected, Object value) {
        return Checks.failure("%s must be %s, but is '%s'", prefix + key, expected, value);
    }
}
