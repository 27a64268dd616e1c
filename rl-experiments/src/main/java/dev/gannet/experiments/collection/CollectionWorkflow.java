package dev.gannet.experiments.collection;

import dev.gannet.agents.pointer.PointerLearner;
import dev.gannet.agents.pointer.PointerNetwork;
import dev.gannet.agents.pointer.Reinforce;
import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Episode;
import dev.gannet.core.Schedule;
import dev.gannet.core.Scores;
import dev.gannet.core.Seeds;
import dev.gannet.core.TrainingListener;
import dev.gannet.core.network.Engine;
import dev.gannet.core.settings.Settings;
import dev.gannet.envs.tours.Heuristics;
import dev.gannet.envs.tours.LocalSearch;
import dev.gannet.envs.tours.Tour;
import dev.gannet.experiments.Workflow;
import dev.gannet.nn.SimdEngine;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** Trains a pointer network on a scenario, and scores it beside the classical methods. A step is one training problem. */
final class CollectionWorkflow implements Workflow {
    /** How a trained network makes its tour. */
    enum Decoding {
        GREEDY,
        SYMMETRIC,
        SAMPLED,
        ACTIVE_SEARCH,
        /** The local search, started from the network's tours. */
        SEARCH
    }

    private final Scenario scenario;
    private final int width;
    private final boolean choiceFeatures;
    private final int problemsPerUpdate;
    private final Reinforce training;
    private final Decoding decoding;
    private final int samples;
    private final Reinforce activeSearch;
    private final int activeSearchUpdates;
    private final LocalSearch search;

    CollectionWorkflow(Settings settings) {
        scenario = Scenario.read(settings);
        width = Checks.between("width", settings.integer("width", 32), 1, 1024);
        choiceFeatures = settings.flag("choiceFeatures", true);
        problemsPerUpdate = Checks.between("problemsPerUpdate", settings.integer("problemsPerUpdate", 8), 1, 4096);
        training = reinforce(settings, 8, settings.schedule("learningRate", 1e-2, 1e-4, 1));
        decoding = settings.choice("decoding", Decoding.GREEDY);
        samples = Checks.atLeast("samples", settings.integer("samples", 128), 1);
        Settings active = settings.child("activeSearch");
        activeSearch = reinforce(
                active,
                16,
                Schedule.constant(Checks.positive("activeSearch.learningRate", active.number("learningRate", 2e-2))));
        activeSearchUpdates = Checks.atLeast("activeSearch.updates", active.integer("updates", 100), 1);
        Settings effort = settings.child("search");
        Checks.that(!(effort.has("seconds") && effort.has("moves")), "search has both seconds and moves: keep one");
        search = (effort.has("seconds")
                        ? LocalSearch.forSeconds(effort.number("seconds", 0))
                        : LocalSearch.ofMoves(effort.whole("moves", 20_000)))
                .threads(1);
    }

    private static Reinforce reinforce(Settings settings, int rollouts, Schedule learningRate) {
        return new Reinforce(
                settings.integer("rollouts", rollouts),
                learningRate,
                settings.number("maxGradientNorm", 1),
                settings.choice("baseline", Reinforce.CostBaseline.SHARED));
    }

    @Override
    public Learner newLearner(long seed, Engine engine) {
        if (!(engine instanceof SimdEngine simd)) {
            throw Checks.failure("the pointer network runs on the engine simd only, not on %s", engine.name());
        }
        return new NetworkLearner(seed, simd);
    }

    @Override
    public Trained load(InputStream source) throws IOException {
        return trained(PointerTours.load(source));
    }

    @Override
    public Map<String, Method> baselines() {
        Map<String, TourMethod.Solver> solvers = new LinkedHashMap<>();
        solvers.put("search", (problem, seed) -> search.seed(seed).solve(problem));
        solvers.put("greedy-prize", (problem, seed) -> Heuristics.greedyPrize(problem, search.seed(seed)));
        solvers.put("tsiligirides", (problem, seed) -> Heuristics.tsiligirides(problem));
        solvers.put("random", Heuristics::random);
        solvers.put(
                "untrained",
                (problem, seed) ->
                        untrained(seed).sampled(problem, activeSearch.rollouts() * activeSearchUpdates, seed));
        solvers.put(
                "active-search",
                (problem, seed) -> untrained(seed).activeSearch(problem, activeSearch, activeSearchUpdates, seed));
        Map<String, Method> methods = new LinkedHashMap<>();
        solvers.forEach((name, solver) -> methods.put(name, new TourMethod(scenario, solver)));
        return methods;
    }

    @Override
    public Map<String, Map<String, Double>> published() {
        return scenario.published();
    }

    private PointerTours untrained(long seed) {
        return PointerTours.untrained(width, choiceFeatures, seed);
    }

    private Trained trained(PointerTours tours) {
        return new TrainedNetwork(tours.network(), new TourMethod(scenario, (problem, seed) -> switch (decoding) {
            case GREEDY -> tours.greedy(problem);
            case SYMMETRIC -> tours.symmetric(problem);
            case SAMPLED -> tours.sampled(problem, samples, seed);
            case ACTIVE_SEARCH -> tours.activeSearch(problem, activeSearch, activeSearchUpdates, seed);
            case SEARCH -> search.seed(seed).solve(problem, tours.starts(problem));
        }));
    }

    private record TrainedNetwork(PointerNetwork network, TourMethod method) implements Trained {
        @Override
        public Scores score(int episodes, long seed, int threads) {
            return method.score(episodes, seed, threads);
        }

        @Override
        public void film(long episodeSeed, int frames, Consumer<BufferedImage> camera) {
            method.film(episodeSeed, frames, camera);
        }

        @Override
        public void save(OutputStream sink) throws IOException {
            network.save(sink);
        }

        @Override
        public String weightsSha256() {
            return network.weightsSha256();
        }
    }

    private final class NetworkLearner implements Learner {
        private final long seed;
        private final SimdEngine engine;
        private PointerLearner learner;

        NetworkLearner(long seed, SimdEngine engine) {
            this.seed = seed;
            this.engine = engine;
            learner = new PointerLearner(untrained(seed).network(), training, seed, engine);
            learner.prepare(new TourInstance(scenario.problem(Seeds.training(seed, 0))), problemsPerUpdate);
        }

        @Override
        public void startFrom(InputStream source) throws IOException {
            PointerNetwork start = PointerTours.load(source).network();
            Checks.that(
                    start.shape().equals(TourRollout.shape(width, choiceFeatures)),
                    "the network to start from has another width or other features: %s",
                    start.shape());
            learner = new PointerLearner(start, training, seed, engine);
        }

        @Override
        public void train(long totalSteps, TrainingListener listener) {
            while (steps() < totalSteps) {
                long[] seeds = LongStream.range(steps(), steps() + problemsPerUpdate)
                        .map(step -> Seeds.training(seed, step))
                        .toArray();
                List<TourRollout> rollouts = learner.update(Arrays.stream(seeds)
                        .mapToObj(scenario::problem)
                        .map(TourInstance::new)
                        .toList());
                for (int index = 0; index < seeds.length; index++) {
                    Tour tour = rollouts.get(index * training.rollouts()).tour();
                    listener.onEpisode(steps(), new Episode(seeds[index], Scenario.metrics(tour)));
                }
                listener.onSteps(steps());
                if (listener.shouldStop()) {
                    return;
                }
            }
        }

        @Override
        public long steps() {
            return learner.instances();
        }

        @Override
        public Map<String, Double> diagnostics() {
            return Map.of("learningRate", training.learningRate().at(steps()));
        }

        @Override
        public Trained snapshot() {
            return trained(new PointerTours(learner.network()));
        }

        @Override
        public void persist(Archive archive) {
            learner.persist(archive);
        }
    }
}
