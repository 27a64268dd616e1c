package dev.gannet.core;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays random episodes in an environment and names the first way in which it breaks the {@link Environment} contract.
 * Call it from a test:
 *
 * <pre>{@code
 * EnvironmentChecker.check(Maze::new);
 * }</pre>
 *
 * <p>It finds wrong shapes, values that are not finite or not of their part's kind, masks with no legal action, arrays
 * that change after they were handed out, seeds that do not repeat, state that outlives a reset, and episodes that never
 * end.
 */
public final class EnvironmentChecker {
    private static final String UNSEEDED =
            "the seed does not repeat the episode (draw every random number from the seed"
                    + " given to reset, and share nothing between instances)";
    private static final String LEFT_OVER = "a used environment plays this seed unlike a new one (reset must clear what"
            + " the last episode left; what should carry over belongs in Stateful.persist)";

    /** How many observations are watched for changes: more than any likely ring of buffers holds. */
    private static final int WATCHED = 64;

    private final Spec spec;
    private final long mostSteps;
    private final Deque<Watched> watched = new ArrayDeque<>();
    private long steps;

    private EnvironmentChecker(Spec spec, long mostSteps) {
        this.spec = spec;
        this.mostSteps = mostSteps;
    }

    /**
     * Checks 6 episodes, each of which must end within 100,000 steps.
     *
     * @throws IllegalArgumentException naming the mistake, with the seed and the step that show it
     */
    public static void check(Supplier<? extends Environment> environments) {
        check(environments, 6, 100_000);
    }

    /**
     * Checks a number of episodes, each of which must end within {@code mostSteps}.
     *
     * @throws IllegalArgumentException naming the mistake, with the seed and the step that show it
     */
    public static void check(Supplier<? extends Environment> environments, int episodes, long mostSteps) {
        Checks.atLeast("episodes", episodes, 1);
        try (OpenEnvironments open = new OpenEnvironments()) {
            checkAgainst(open.open(environments), environments, episodes, mostSteps);
        }
    }

    private static void checkAgainst(
            Environment used, Supplier<? extends Environment> environments, int episodes, long mostSteps) {
        EnvironmentChecker checker =
                new EnvironmentChecker(present("spec", used.spec()), Checks.atLeast("mostSteps", mostSteps, 1));
        for (int episode = 0; episode < episodes; episode++) {
            // Training's seeds are negative, which trips up code such as seed % n.
            long seed = episode % 2 == 0 ? Seeds.evaluation(0, episode) : Seeds.training(0, episode);
            try (OpenEnvironments open = new OpenEnvironments()) {
                checker.playBoth(open.open(environments), open.open(environments), seed, UNSEEDED);
                checker.playBoth(used, withMemoryOf(used, open.open(environments)), seed, LEFT_OVER);
            } catch (RuntimeException e) {
                String cause = e instanceof IllegalArgumentException ? e.getMessage() : "it threw " + e;
                String moment = checker.steps == 0 ? "reset" : "step " + checker.steps;
                String name = used.getClass().getName();
                throw new IllegalArgumentException(name + ", seed " + seed + ", " + moment + ": " + cause, e);
            }
        }
    }

    private static Environment withMemoryOf(Environment used, Environment fresh) {
        if (used instanceof Stateful source && fresh instanceof Stateful copy) {
            try {
                ByteArrayOutputStream memory = new ByteArrayOutputStream();
                Archive.save(source, memory);
                Archive.restore(copy, new ByteArrayInputStream(memory.toByteArray()));
            } catch (IOException e) {
                throw new IllegalArgumentException("persist does not restore what it saves: " + e.getMessage(), e);
            }
        }
        return fresh;
    }

    /** Steps two instances in turn with the same actions, so that anything they share shows too. */
    private void playBoth(Environment one, Environment other, long seed, String mistake) {
        steps = 0;
        Step step = watch(Step.of(present("reset", one.reset(seed)), 0));
        compare(step, Step.of(other.reset(seed), 0), mistake);
        Controller random = Baseline.random().start(one, seed);
        while (!step.ended()) {
            Checks.that(steps < mostSteps, "the episode has not ended: truncate it, or wrap it in a TimeLimit");
            steps++;
            int action = random.act(step.observation());
            step = watch(present("step", one.step(action)));
            compare(step, other.step(action), mistake);
        }
        watched.forEach(Watched::checkUnchanged);
        Map<String, Double> metrics = present("metrics", one.metrics());
        metrics.forEach((name, value) -> Checks.finite("the metric '" + name + "'", value));
        same(metrics.equals(other.metrics()), "the metrics", mistake);
        Checks.that(spec.equals(one.spec()), "the spec was %s, and is now %s", spec, one.spec());
    }

    private Step watch(Step step) {
        step.check(spec);
        if (!watched.isEmpty()) {
            watched.getLast().checkUnchanged();
        }
        if (watched.size() == WATCHED) {
            watched.removeFirst().checkUnchanged();
        }
        watched.add(new Watched(step.observation()));
        return step;
    }

    private void compare(Step one, Step other, String mistake) {
        other.check(spec);
        for (int part = 0; part < spec.parts().size(); part++) {
            same(Arrays.equals(one.observation().part(part), other.observation().part(part)), partName(part), mistake);
        }
        same(Arrays.equals(one.observation().mask(), other.observation().mask()), "the mask", mistake);
        same(one.reward() == other.reward(), "the reward", mistake);
        same(one.duration() == other.duration(), "the duration", mistake);
        same(one.terminated() == other.terminated() && one.truncated() == other.truncated(), "the ending", mistake);
    }

    private static void same(boolean equal, String what, String mistake) {
        Checks.that(equal, "two runs differ in %s, so %s", what, mistake);
    }

    private String partName(int part) {
        return "part '" + spec.parts().get(part).name() + "'";
    }

    private static <T> T present(String method, @Nullable T result) {
        if (result == null) {
            throw Checks.failure("%s returned null", method);
        }
        return result;
    }

    /** An observation, with the hashes that its arrays had when it was handed out. */
    private final class Watched {
        private final Observation observation;
        private final int[] partHashes;
        private final int maskHash;

        Watched(Observation observation) {
            this.observation = observation;
            this.partHashes =
                    IntStream.range(0, observation.partCount()).map(this::hash).toArray();
            this.maskHash = Arrays.hashCode(observation.mask());
        }

        /** Arrays.hashCode alone is weak on floats such as 0 and 1, whose low bits are all zero. */
        private int hash(int part) {
            int hash = 0;
            for (float value : observation.part(part)) {
                hash = Integer.rotateLeft(hash + Float.floatToIntBits(value), 13) * 0x9E3779B1;
            }
            return hash;
        }

        void checkUnchanged() {
            String mistake = "%s of an earlier observation has changed: hand out a new array each time";
            for (int part = 0; part < partHashes.length; part++) {
                Checks.that(partHashes[part] == hash(part), mistake, partName(part));
            }
            Checks.that(maskHash == Arrays.hashCode(observation.mask()), mistake, "the mask");
        }
    }
}
