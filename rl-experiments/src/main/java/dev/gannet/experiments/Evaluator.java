package dev.gannet.experiments;

import dev.gannet.core.Checks;
import dev.gannet.core.settings.Names;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Scores a run's policy, a preset's shipped policy or a classical baseline on episodes that training never saw.
 *
 * <pre>{@code
 * Scoreboard scores = Evaluator.of("grid-coverage").map(Path.of("room.map")).run();
 * }</pre>
 */
public final class Evaluator {
    /** The groups of settings that can change without training again. */
    static final List<String> CHANGEABLE = List.of("environment", "evaluation", "workflow");

    private final Recipe recipe;
    private final @Nullable RunFolder run;
    private final Map<String, Object> changes = new LinkedHashMap<>();
    private @Nullable Path map;
    private @Nullable String baseline;
    private @Nullable Path policyFile;
    private @Nullable Path pictures;
    private int threads = Runtime.getRuntime().availableProcessors();
    private Progress progress = Progress.NONE;

    private Evaluator(Recipe recipe, @Nullable RunFolder run) {
        this.recipe = recipe;
        this.run = run;
    }

    /** For a run folder or else a preset or a settings file, as the command line takes them. */
    public static Evaluator of(String runOrPreset) throws IOException {
        Path folder = Path.of(runOrPreset);
        boolean isRun = new RunFolder(folder).holdsRun() || (Files.isDirectory(folder) && !Presets.exists(runOrPreset));
        return isRun ? of(folder) : of(Recipe.of(runOrPreset));
    }

    /** For a run folder. */
    public static Evaluator of(Path runFolder) throws IOException {
        RunFolder run = new RunFolder(runFolder);
        return new Evaluator(run.recipe(), run);
    }

    /** For a recipe. Unless it is a preset with a shipped policy, name a {@link #policy} or a {@link #baseline}. */
    public static Evaluator of(Recipe recipe) {
        return new Evaluator(recipe, null);
    }

    /** Changes one setting of the environment or the evaluation, such as {@code evaluation.episodes}. */
    public Evaluator with(String key, Object value) {
        changes.put(key, value);
        return this;
    }

    /** Changes such settings by {@code KEY=VALUE} texts. */
    public Evaluator set(List<String> assignments) {
        changes.putAll(Recipe.changes(assignments));
        return this;
    }

    /** Evaluates on a map, as {@link Recipe#withMap}. */
    public Evaluator map(Path file) {
        map = file;
        return this;
    }

    /** Scores only this baseline. */
    public Evaluator baseline(String name) {
        baseline = name;
        return this;
    }

    /** Scores the policy in this file. */
    public Evaluator policy(Path file) {
        policyFile = file;
        return this;
    }

    /** Draws the first episode into this folder, as {@code path.png} and {@code episode.gif}. Neither may exist. */
    public Evaluator pictures(Path folder) {
        pictures = folder;
        return this;
    }

    /** Plays episodes on this many threads, which does not change the result. The default is one for each core. */
    public Evaluator threads(int count) {
        threads = Checks.between("threads", count, 1, 1024);
        return this;
    }

    /** Reports how far it has come. */
    public Evaluator progress(Progress listener) {
        progress = listener;
        return this;
    }

    /** Scores the policy beside the baselines and the published rows, or the one baseline alone. */
    public Scoreboard run() throws IOException {
        Checks.that(baseline == null || policyFile == null, "name a baseline or a policy, not both");
        if (pictures != null) {
            Outputs.refuseToReplace(List.of(pictures.resolve(RunFolder.PICTURE), pictures.resolve(RunFolder.FILM)));
        }
        Setup setup = setup();
        Judge judge = new Judge(setup, threads, progress);
        Workflow.Method method;
        Scoreboard scores;
        if (baseline == null) {
            Workflow.Trained policy = policy(setup);
            method = policy;
            scores = judge.compare(
                    policy, run != null && policyFile == null ? setup.testing().policy() : Setup.Kept.LAST);
        } else {
            method = judge.baseline(baseline);
            scores = new Scoreboard(setup.testing().episodes(), List.of(judge.score(baseline, method)));
        }
        if (pictures != null) {
            Path folder = pictures;
            Extras.attempt("the episode's pictures", () -> {
                boolean drawn = EpisodePictures.write(setup, method, folder);
                progress.stage(drawn ? "Drew the first episode in " + folder + "." : "This task cannot be drawn.");
            });
        }
        return scores;
    }

    private Setup setup() throws IOException {
        Set<String> groups = Trees.expand(changes).keySet();
        for (String group : groups) {
            if (!CHANGEABLE.contains(group)) {
                throw Names.unknown("group of settings for an evaluation", group, CHANGEABLE);
            }
        }
        // A default such as the step limit may follow from the world, so in another world it is derived anew.
        boolean otherWorld = map != null || groups.contains("environment") || groups.contains("workflow");
        Recipe changed = run != null && otherWorld ? run.givenRecipe() : recipe;
        changed = (map == null ? changed : changed.withMap(map)).with(changes);
        if (!changed.tree().containsKey("workflow")) {
            // A policy file is whole without its agent, whose classes need not be at hand.
            changed = changed.withAgent((spec, seed, engine) -> {
                throw new IllegalStateException("an evaluation makes no agent");
            });
        }
        return Setup.of(changed);
    }

    private Workflow.Trained policy(Setup setup) throws IOException {
        if (policyFile != null) {
            return Judge.load(setup, policyFile);
        }
        if (run != null) {
            return Judge.load(setup, run.chosenPolicy(setup.testing().policy()));
        }
        Checks.that(
                Presets.exists(recipe.source()),
                "%s holds settings but no policy: train it and evaluate the run folder, or name a policy or a baseline",
                recipe.source());
        try (InputStream bytes = Presets.openPolicy(recipe.source())) {
            return setup.workflow().load(bytes);
        }
    }
}
