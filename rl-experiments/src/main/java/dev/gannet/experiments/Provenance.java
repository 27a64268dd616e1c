package dev.gannet.experiments;

import dev.gannet.core.settings.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * What a result depends on besides the values of its settings: the files that they name, and a user's plugins.
 *
 * @param digests by the dotted key that names the file, or the plugin's type
 */
record Provenance(Map<String, String> digests) {
    private static final String START = "startFrom";
    private static final Pattern OWN_PLUGIN = Pattern.compile("dev\\.gannet\\.(nn|agents|envs|experiments)\\..*");

    /** Of settings that have been read. */
    static Provenance of(Settings settings) {
        Map<String, Path> files = new TreeMap<>();
        Map<String, Class<?>> plugins = new TreeMap<>();
        Trees.flatten(settings.resolved()).forEach((key, value) -> {
            List<?> paths = value instanceof List<?> list ? list : List.of(value);
            for (int index = 0; Trees.namesFile(key) && index < paths.size(); index++) {
                if (paths.get(index) instanceof String path && !path.isEmpty() && Recipe.isPath(path, Path.of(""))) {
                    files.put(index == 0 ? key : key + "." + index, Path.of(path));
                }
            }
        });
        settings.forEachSource(files::put, plugins::put);
        files.computeIfPresent(
                START, (key, path) -> Files.isDirectory(path) ? new RunFolder(path).policy(Setup.Kept.LAST) : path);
        files.values().removeIf(Files::notExists);
        plugins.values().removeIf(plugin -> OWN_PLUGIN.matcher(plugin.getName()).matches());
        Map<String, String> digests = new TreeMap<>();
        try {
            for (Map.Entry<String, Path> file : files.entrySet()) {
                digests.put(file.getKey(), Digests.ofFile(file.getValue()));
            }
            for (Map.Entry<String, Class<?>> plugin : plugins.entrySet()) {
                digests.put(plugin.getKey(), Digests.ofCode(plugin.getValue()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Provenance(digests);
    }

    /** The part that decides the episodes. */
    Provenance ofWorld() {
        return only(key -> key.startsWith("environment.") || key.startsWith("workflow."));
    }

    /** Without the first weights, which a checkpoint replaces. */
    Provenance afterStart() {
        return only(key -> !key.equals(START));
    }

    private Provenance only(Predicate<String> keys) {
        Map<String, String> kept = new TreeMap<>(digests);
        kept.keySet().removeIf(keys.negate());
        return new Provenance(kept);
    }

    /** The first thing that both have and that differs, in words. */
    Optional<String> changeSince(Provenance earlier) {
        return digests.keySet().stream()
                .filter(key ->
                        earlier.digests.containsKey(key) && !Objects.equals(earlier.digests.get(key), digests.get(key)))
                .findFirst()
                .map(key -> (key.endsWith(".type") ? "the code of the plugin under " : "the file under ") + key
                        + " has changed");
    }
}
