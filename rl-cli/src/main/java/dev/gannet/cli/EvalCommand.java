package dev.gannet.cli;

import dev.gannet.experiments.Evaluator;
import dev.gannet.experiments.Scoreboard;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "eval",
        sortOptions = false,
        description = "Scores a run's policy, a preset's shipped policy, or a classical baseline.")
final class EvalCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR|PRESET", description = "A run folder, a preset or a settings file.")
    String source = "";

    @Option(names = "--baseline", paramLabel = "NAME", description = "Scores only this baseline.")
    @Nullable
    String baseline;

    @Option(names = "--policy", paramLabel = "FILE", description = "Scores this policy file, such as DIR/best.policy.")
    @Nullable
    Path policy;

    @Option(names = "--episodes", paramLabel = "N", description = "Default: as in the settings; with --map at most 30.")
    @Nullable
    String episodes;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the episodes. Training never sees any of them.")
    @Nullable
    Long seed;

    @Option(names = "--map", paramLabel = "FILE", description = "Evaluates on your own map.")
    @Nullable
    Path map;

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Changes the environment or the evaluation.")
    List<String> assignments = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", description = "Draws the first episode as path.png and episode.gif.")
    @Nullable
    Path out;

    @Mixin
    Threads threads = new Threads();

    @Mixin
    UserClasses classes = new UserClasses();

    @Mixin
    Output output = new Output();

    @Override
    public Integer call() throws IOException {
        classes.install();
        Evaluator evaluator = Evaluator.of(source).set(assignments).threads(threads.count);
        Optional.ofNullable(baseline).ifPresent(evaluator::baseline);
        Optional.ofNullable(policy).ifPresent(evaluator::policy);
        Optional.ofNullable(map).ifPresent(evaluator::map);
        Optional.ofNullable(out).ifPresent(evaluator::pictures);
        Optional.ofNullable(episodes).ifPresent(count -> evaluator.with("evaluation.episodes", count));
        Optional.ofNullable(seed).ifPresent(value -> evaluator.with("evaluation.seed", value));
        Scoreboard scores = evaluator.progress(new Display(output.log())).run();
        output.print(scores.toMap(), scores.table().toText() + "\n" + scores.caption() + "\n");
        return 0;
    }
}
