package dev.gannet.experiments;

import dev.gannet.core.AgentFactory;
import dev.gannet.core.Checks;
import dev.gannet.core.settings.Settings;
import dev.gannet.core.settings.Task;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The settings of one run, from a preset, a YAML file or Java code. Immutable. Keys are checked when the recipe is used
 * or {@linkplain #resolved resolved}.
 *
 * <pre>{@code
 * Recipe recipe = Recipe.preset("cartpole").with("agent.discount", 0.95).with("seed", 7);
 * }</pre>
 */
public final class Recipe {
    /** What a run's settings say in place of a task or an agent that was given as a Java object. */
    static final String FROM_CODE = "from-code";

    private static final int MAP_EPISODES = 30;
    private static final int MAP_VALIDATION_EPISODES = 3;

    private final String source;
    private final Map<String, Object> tree;
    private final @Nullable Task<?> task;
    private final @Nullable AgentFactory agent;

    private Recipe(String source, Map<String, Object> tree, @Nullable Task<?> task, @Nullable AgentFactory agent) {
        this.source = source;
        this.tree = tree;
        this.task = task;
        this.agent = agent;
    }

    /** One of the {@link Presets}. */
    public static Recipe preset(String name) {
        try {
            return layered(name, Presets.settings(name), Path.of(""), List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A YAML file. The files that it names are looked for beside it. */
    public static Recipe read(Path file) throws IOException {
        return read(file, List.of());
    }

    /** The preset of this name or else the file, as the command line takes them. */
    public static Recipe of(String presetOrFile) throws IOException {
        return find(presetOrFile, Path.of(""), List.of());
    }

    /** Your own task and agent, to be trained for this many steps. */
    public static Recipe of(Task<?> task, AgentFactory agent, long steps) {
        return of("run", Map.of("steps", steps)).withTask(task).withAgent(agent);
    }

    static Recipe of(String source, Map<String, Object> tree) {
        return new Recipe(source, tree, null, null);
    }

    private static Recipe read(Path file, List<Path> descendants) throws IOException {
        Path real = file.toRealPath();
        Checks.that(!descendants.contains(real), "%s extends itself", file);
        List<Path> chain = new ArrayList<>(descendants);
        chain.add(real);
        return layered(
                file.toString(), FormerDefaults.completeIfRecorded(Yaml.read(file)), file.resolveSibling(""), chain);
    }

    private static Recipe find(String presetOrFile, Path folder, List<Path> descendants) throws IOException {
        if (!isPath(presetOrFile, folder)) {
            return preset(presetOrFile);
        }
        Path file = folder.resolve(presetOrFile);
        if (!Files.exists(file)) {
            throw new NoSuchFileException(file.toString());
        }
        return read(file, descendants);
    }

    /** Whether a text means a file, and not a preset or some other name. */
    static boolean isPath(String text, Path folder) {
        return !Presets.exists(text) && (looksLikePath(text) || Files.exists(folder.resolve(text)));
    }

    private static boolean looksLikePath(String text) {
        return text.matches(".*[./\\\\].*");
    }

    /** Settings as a file in the folder holds them, laid over those that they extend. */
    static Recipe layered(String source, Map<String, Object> settings, Path folder, List<Path> descendants)
            throws IOException {
        Map<String, Object> own = new LinkedHashMap<>(settings);
        Object parent = own.remove("extends");
        try {
            Checks.that(parent == null || parent instanceof String, "extends must name one preset or file");
            Map<String, Object> base =
                    Trees.group(parent == null ? null : find(parent.toString(), folder, descendants).tree);
            base.remove("description");
            return of(source, base).with(inFolder(own, folder));
        } catch (IllegalArgumentException e) {
            throw blame(source, e);
        }
    }

    static Map<String, Object> inFolder(Map<String, Object> settings, Path folder) {
        return Trees.mapFiles(
                settings,
                path -> isPath(path, folder)
                        ? folder.resolve(path).toAbsolutePath().normalize().toString()
                        : path);
    }

    static IllegalArgumentException blame(String source, IllegalArgumentException e) {
        String message = String.valueOf(e.getMessage());
        return message.startsWith(source + ": ") ? e : new IllegalArgumentException(source + ": " + message, e);
    }

    /** With one setting changed. The key is dotted; the value is a number, text, boolean, path, list or map. */
    public Recipe with(String key, Object value) {
        return with(Map.of(key, value));
    }

    /** With settings changed, as a file that extends this recipe would change them. */
    public Recipe with(Map<String, ?> changes) {
        Map<String, Object> expanded = inFolder(Trees.expand(changes), Path.of(""));
        return new Recipe(
                source,
                Trees.merge(tree, expanded),
                expanded.containsKey("environment") ? null : task,
                expanded.containsKey("agent") ? null : agent);
    }

    /** With settings changed by {@code KEY=VALUE} texts, whose values are YAML. Of two for one key, the later holds. */
    public Recipe set(List<String> assignments) {
        return with(changes(assignments));
    }

    static Map<String, Object> changes(List<String> assignments) {
        Map<String, Object> changes = new LinkedHashMap<>();
        for (String assignment : assignments) {
            String[] sides = assignment.split("=", 2);
            Checks.that(
                    sides.length == 2 && !sides[1].isBlank(),
                    "'%s' must have the form KEY=VALUE; the value null restores a default",
                    assignment);
            changes.put(sides[0].strip(), Yaml.parse(assignment, sides[1]));
        }
        return changes;
    }

    /** On a map of your own. Its episodes are long and share one world, so at most 30 evaluate and 3 validate. */
    public Recipe withMap(Path map) {
        int episodes = Settings.of(tree).child("evaluation").integer("episodes", MAP_EPISODES);
        String group = tree.containsKey("workflow") ? "workflow" : "environment";
        int validations = Settings.of(tree).child("validation").integer("episodes", MAP_VALIDATION_EPISODES);
        return with(new TreeMap<>(Map.of(
                group + ".map",
                map.toAbsolutePath(),
                "evaluation.episodes",
                Math.min(episodes, MAP_EPISODES),
                "validation.episodes",
                Math.min(validations, MAP_VALIDATION_EPISODES))));
    }

    /** With a task from Java code in place of the {@code environment} key. */
    public Recipe withTask(Task<?> own) {
        return new Recipe(source, Trees.merge(tree, Map.of("environment", FROM_CODE)), own, agent);
    }

    /** With agents from Java code in place of the {@code agent} key. */
    public Recipe withAgent(AgentFactory own) {
        return new Recipe(source, Trees.merge(tree, Map.of("agent", FROM_CODE)), task, own);
    }

    /** The preset's name, or the file's without its ending. */
    public String name() {
        return source.replaceFirst("(?i)[/\\\\]settings\\.yaml$", "")
                .replaceFirst(".*[/\\\\]", "")
                .replaceFirst("(?i)\\.(ya?ml|json)$", "");
    }

    /**
     * Checks every key and fills in the defaults.
     *
     * @throws IllegalArgumentException naming the key at fault
     */
    public Resolved resolved() {
        Setup setup = Setup.of(this);
        return new Resolved(setup.description(), setup.baselineNames(), setup.tree());
    }

    /**
     * What a recipe comes to.
     *
     * @param description its one line about itself
     * @param baselines the classical methods that its task offers
     * @param settings every setting with its value, as nested maps
     */
    public record Resolved(String description, List<String> baselines, Map<String, Object> settings) {
        /**
         * The settings under dotted keys, as {@link Recipe#with} takes them.
         *
         * @hidden
         */
        public Map<String, Object> dotted() {
            return Trees.flatten(settings);
        }

        /** The settings as a file that {@link Recipe#read} takes. */
        public String toYaml() {
            return Yaml.format(settings);
        }
    }

    String source() {
        return source;
    }

    Map<String, Object> tree() {
        return tree;
    }

    /** Other settings, with this recipe's Java objects. */
    Recipe withTree(Map<String, Object> other) {
        return new Recipe(source, other, task, agent);
    }

    Recipe withFormerDefaults() {
        return withTree(FormerDefaults.complete(tree));
    }

    Recipe named(String other) {
        return new Recipe(other, tree, task, agent);
    }

    boolean isPlainData() {
        return task == null && agent == null;
    }

    Optional<Task<?>> task() {
        return Optional.ofNullable(task);
    }

    Optional<AgentFactory> agent() {
        return Optional.ofNullable(agent);
    }
}
