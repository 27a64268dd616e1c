package dev.gannet.experiments;

import dev.gannet.core.Checks;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.representer.StandardRepresenter;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** YAML 1.2, in which {@code no} is a word and {@code 010} is ten, as plain maps, lists and scalars. */
final class Yaml {
    private static final int MAX_CHARACTERS = 1 << 20;
    private static final int MAX_VALUES = 100_000;
    private static final int MAX_DEPTH = 64;

    private final String source;
    private int values;

    private Yaml(String source) {
        this.source = source;
    }

    static Map<String, Object> read(Path file) throws IOException {
        Checks.that(!Files.isDirectory(file), "%s is a folder, not a settings file", file);
        try (InputStream bytes = Files.newInputStream(file)) {
            return read(file.toString(), bytes);
        }
    }

    static Map<String, Object> read(String source, InputStream bytes) {
        Object document = new Yaml(source).load(load -> load.loadFromInputStream(bytes));
        Checks.that(document instanceof Map, "%s must hold lines of the form 'key: value'", source);
        return Trees.group(document);
    }

    static @Nullable Object parse(String source, String text) {
        return new Yaml(source).load(load -> load.loadFromString(text));
    }

    /** Block style, but with each list of scalars on one line. */
    static String format(Map<String, ?> tree) {
        DumpSettings settings = DumpSettings.builder()
                .setSchema(new CoreSchema())
                .setDefaultFlowStyle(FlowStyle.BLOCK)
                .setSplitLines(false)
                .setDereferenceAliases(true)
                .build();
        StandardRepresenter representer = new StandardRepresenter(settings) {
            @Override
            protected Node representSequence(Tag tag, Iterable<?> items, FlowStyle style) {
                boolean nested = items instanceof List<?> list && list.stream().anyMatch(Map.class::isInstance);
                return super.representSequence(tag, items, nested ? FlowStyle.BLOCK : FlowStyle.FLOW);
            }
        };
        return new Dump(settings, representer).dumpToString(tree);
    }

    /** A value on one line, for a label. A file is called by its name alone. */
    static String inline(Object value) {
        if (value instanceof Map<?, ?> map) {
            return new TreeMap<>(Trees.group(map))
                    .entrySet().stream()
                            .map(entry -> entry.getKey() + ": " + inline(entry.getValue()))
                            .collect(Collectors.joining(", ", "{", "}"));
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Yaml::inline).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof Double number && Double.isFinite(number)) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        return String.valueOf(value).replaceFirst("^(/|[A-Za-z]:\\\\)(.*[/\\\\])?", "");
    }

    private @Nullable Object load(Function<Load, @Nullable Object> reading) {
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new CoreSchema())
                .setAllowDuplicateKeys(false)
                .setCodePointLimit(MAX_CHARACTERS)
                .setMaxAliasesForCollections(MAX_VALUES)
                .build();
        try {
            return plain(reading.apply(new Load(settings)), 0);
        } catch (MarkedYamlEngineException e) {
            String line = e.getProblemMark()
                    .map(mark -> ", line " + (mark.getLine() + 1))
                    .orElse("");
            throw new IllegalArgumentException(
                    source + line + ": " + e.getProblem().strip(), e);
        } catch (YamlEngineException e) {
            String cause = e.getCause() instanceof CharacterCodingException ? "it is not UTF-8 text" : e.getMessage();
            throw new IllegalArgumentException(source + ": " + cause, e);
        } catch (StackOverflowError e) {
            throw new IllegalArgumentException(source + ": it nests more than " + MAX_DEPTH + " levels deep", e);
        }
    }

    /** A copy with text keys. The limits also stop aliases that contain themselves or multiply. */
    private @Nullable Object plain(@Nullable Object value, int depth) {
        Checks.that(depth <= MAX_DEPTH, "%s: it nests more than %d levels deep", source, MAX_DEPTH);
        Checks.that(++values <= MAX_VALUES, "%s: it holds more than %d values", source, MAX_VALUES);
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, item) -> copy.put(String.valueOf(plain(key, depth + 1)), plain(item, depth + 1)));
            return copy;
        }
        if (value instanceof Collection<?> list) {
            List<@Nullable Object> copy = new ArrayList<>();
            list.forEach(item -> copy.add(plain(item, depth + 1)));
            Checks.that(!copy.contains(null), "%s: the list %s has an empty item", source, copy);
            return copy;
        }
        return value;
    }
}
