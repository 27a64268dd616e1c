package dev.gannet.experiments.collection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Archive;
import dev.gannet.core.Scores;
import dev.gannet.core.Seeds;
import dev.gannet.core.TrainingListener;
import dev.gannet.core.network.Engine;
import dev.gannet.core.settings.Settings;
import dev.gannet.envs.homing.RssHoming;
import dev.gannet.envs.tours.Distances;
import dev.gannet.envs.tours.Goal;
import dev.gannet.envs.tours.Heuristics;
import dev.gannet.envs.tours.Instances;
import dev.gannet.envs.tours.Problem;
import dev.gannet.envs.tours.SensorField;
import dev.gannet.envs.tours.Site;
import dev.gannet.envs.tours.Tour;
import dev.gannet.experiments.Presets;
import dev.gannet.experiments.Recipe;
import dev.gannet.experiments.Workflow;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CollectionTest {
    private static final PointerTours UNTRAINED = PointerTours.untrained(8, true, 1);

    private static Workflow workflow(Map<String, ?> settings) {
        return new CollectionWorkflow(Settings.of(settings));
    }

    private static Scores shipped(String preset, Map<String, ?> settings, int episodes) throws IOException {
        try (InputStream source = Presets.openPolicy(preset)) {
            return workflow(settings).load(source).score(episodes, 0, 2);
        }
    }

    @Test
    void theShippedNetworksReachTheirMarks() throws IOException {
        assertThat(shipped("data-collection-budget", Map.of("problem", "orienteering"), 1000)
                        .mean("prize"))
                .isGreaterThan(5.0);
        assertThat(shipped("data-collection-tsp", Map.of("problem", "salesman"), 1000)
                        .mean("tourLength"))
                .isLessThan(4.0);
    }

    @Test
    void theShippedMissionFindsItsSensorsAndBeatsTheGreedyPrize() throws IOException {
        Scores network = shipped("data-collection", Map.of(), 10);
        Scores greedyPrize = workflow(Map.of("search", Map.of("moves", 1000)))
                .baselines()
                .get("greedy-prize")
                .score(10, 0, 1);
        assertThat(network.mean("success")).isGreaterThan(0.99);
        assertThat(network.mean("return")).isGreaterThan(greedyPrize.mean("return"));
    }

    @Property(seed = "1", tries = 60)
    void theMaskLeadsToACompleteTourWhateverTheSites(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 9) int size, @ForAll @IntRange(max = 2) int kind) {
        UniformRandomProvider random = Seeds.random(seed);
        // So coarse that sites coincide, line up and have no prize.
        List<Site> sites = Stream.generate(() -> new Site(random.nextInt(3), random.nextInt(2), random.nextInt(2)))
                .limit(size)
                .toList();
        double budget = random.nextInt(6);
        Problem problem = Problem.of(
                sites,
                List.of(Goal.visitAll(), Goal.share(0.5), Goal.budget(budget)).get(kind));
        Tour tour = UNTRAINED.sampled(problem, 3, seed);
        int[] order = tour.order();
        Site last = sites.get(order[order.length - 1]);
        double way = tour.length() - last.distanceTo(sites.get(0));
        for (int site = 0; site < size && kind == 2; site++) {
            if (!Arrays.stream(order).boxed().toList().contains(site)) {
                assertThat(way
                                + last.distanceTo(sites.get(site))
                                + sites.get(site).distanceTo(sites.get(0)))
                        .isGreaterThan(budget);
            }
        }
        assertThat(UNTRAINED.symmetric(problem).objective())
                .isLessThanOrEqualTo(UNTRAINED.greedy(problem).objective() + 1e-9);
    }

    @Test
    void unitsAndOriginDoNotChangeTheTour() {
        Problem problem = Instances.orienteering(30, 2.5, 1);
        List<Site> moved = problem.sites().stream()
                .map(site -> new Site(5e5 + 1024 * site.x(), 1024 * site.y() - 7e6, 64 * site.prize()))
                .toList();
        assertThat(UNTRAINED.greedy(Problem.of(moved, Goal.budget(2560))).order())
                .isEqualTo(UNTRAINED.greedy(problem).order());
    }

    @Test
    void theNetworkSaysWhatItCannotTake() {
        Problem table = Problem.of(Distances.matrix(new double[2][2]), new double[2], Goal.visitAll());
        assertThatThrownBy(() -> UNTRAINED.greedy(table)).hasMessageContaining("positions");
        assertThatThrownBy(() -> UNTRAINED.greedy(Instances.salesman(502, 1))).hasMessageContaining("at most 501");
    }

    @Test
    void aFlightToOneClusterGoesToItsHeadAndBack() {
        SensorField field = SensorField.cluster(List.of(new Site(300, 400, 5), new Site(340, 400, 2)), 1, 1);
        CollectionFlight flight =
                CollectionFlight.fly(field, field.problem(Goal.share(1)).tour(0, 1), Homing.strongestSignal(), 1);
        assertThat(flight.megabytes()).isEqualTo(7);
        // The head lies 500 m away, and is found from 7 m.
        assertThat(flight.metres()).isBetween(986.0, 1040.0);
        assertThat(flight.wattHours(new Drone(10, 360, 720, 5))).isCloseTo(flight.metres() / 100 + 1, within(1e-9));
    }

    @Test
    void aHeadThatIsNotFoundGivesNoData() {
        SensorField field = SensorField.random(10, 5, 1);
        Tour tour = Heuristics.tsiligirides(field.problem(Goal.visitAll()));
        Homing alwaysEast = new Homing(RssHoming.View.READINGS, (square, seed) -> observation -> 0);
        assertThat(CollectionFlight.fly(field, tour, alwaysEast, 1).megabytes()).isLessThan(field.megabytes() / 2);
        assertThat(CollectionFlight.fly(field, tour, Homing.strongestSignal(), 1)
                        .megabytes())
                .isCloseTo(field.megabytes(), within(1e-9));
    }

    @Test
    void activeSearchImprovesOnTheUntrainedNetwork() {
        Map<String, Workflow.Method> methods = workflow(Map.of(
                        "problem", "salesman", "width", 8, "activeSearch", Map.of("updates", 30, "learningRate", 0.02)))
                .baselines();
        assertThat(methods.get("active-search").score(2, 0, 1).mean("tourLength"))
                .isLessThan(0.7 * methods.get("untrained").score(2, 0, 1).mean("tourLength"));
    }

    @Test
    void trainingResumesExactlyAndScoresAlikeOnAnyThreads() throws IOException {
        Workflow workflow = workflow(Map.of(
                "sites",
                8,
                "width",
                4,
                "homing",
                "strongest-signal",
                "decoding",
                "sampled",
                "samples",
                4,
                "learningRate",
                0.01));
        TrainingListener quiet = new TrainingListener() {};
        Workflow.Learner whole = workflow.newLearner(1, Engine.named("simd", 1));
        whole.train(16, quiet);
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        Archive.save(whole, saved);
        String halfway = whole.snapshot().weightsSha256();
        whole.train(32, quiet);
        Workflow.Learner resumed = workflow.newLearner(1, Engine.named("simd", 2));
        Archive.restore(resumed, new ByteArrayInputStream(saved.toByteArray()));
        resumed.train(32, quiet);
        assertThat(resumed.snapshot().weightsSha256())
                .isEqualTo(whole.snapshot().weightsSha256())
                .isNotEqualTo(halfway);
        assertThat(resumed.snapshot().score(5, 0, 3)).isEqualTo(whole.snapshot().score(5, 0, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-paper", "-budget", "-tsp"})
    void aPresetTakesItsOwnResolvedSettings(String ending) {
        Recipe recipe = Recipe.preset("data-collection" + ending);
        Map<String, Object> settings = recipe.resolved().settings();
        assertThat(recipe.with(settings).resolved().settings()).isEqualTo(settings);
    }
}
