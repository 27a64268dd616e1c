package dev.gannet.agents;

import dev.gannet.core.Actor;
import dev.gannet.core.Agent;
import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Choices;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Observation;
import dev.gannet.core.Policy;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.Stateful;
import dev.gannet.core.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.rng.RestorableUniformRandomProvider;

/**
 * What every algorithm shares: its actors, the checks on what they are told, frame history, reward scaling and
 * discounting by duration. An algorithm adds how to choose, and what to do with each stream's steps.
 */
abstract class BaseAgent implements Agent {
    final Spec spec;
    final int actions;
    final Choices choices;
    final RestorableUniformRandomProvider random;
    final List<ActorStream> streams = new ArrayList<>();
    final int frames;
    private final long seed;
    private final double discount;
    private final RewardScaler rewards;
    private final List<ActorStream> acting = new ArrayList<>();
    private int actorsGiven;
    private long steps;

    BaseAgent(AgentBuilder<?> settings) {
        this.spec = settings.spec;
        this.actions = spec.actions();
        this.choices = new Choices(actions);
        this.seed = settings.seed;
        this.random = Seeds.random(Seeds.derive(seed, "agent"));
        this.frames = settings.frameHistory;
        this.discount = settings.discount;
        this.rewards = new RewardScaler(settings.rewardScale, settings.normalizeRewards);
    }

    /** An algorithm's record of one stream. */
    interface Trail extends Stateful {
        /** The stream's episode is being given up; it still shows its last observation. */
        default void abandon() {}

        /** The stream shows a first observation. */
        default void begin() {}

        /** A step has come in; the stream still shows the observation that it was chosen from. */
        default void leave() {}

        /** The stream shows where the step led. The discount is 0 if the task terminated. */
        void arrive(float reward, float discount, boolean ended);
    }

    abstract Trail newTrail(ActorStream stream);

    /** Sets each stream's action. */
    abstract void choose(List<ActorStream> waiting);

    abstract void adopt(Policy policy);

    abstract void persistLearning(Archive archive);

    int stateSize() {
        return 0;
    }

    final Policy policyOf(Model model) {
        return NetworkPolicy.of(spec, frames, rewards.factor(), model.graph, model.weights.read());
    }

    /** Diagnostics in a fixed order. */
    static Map<String, Double> figures(long updates, double loss) {
        Map<String, Double> figures = new LinkedHashMap<>();
        figures.put("updates", (double) updates);
        figures.put("loss", updates == 0 ? Double.NaN : loss);
        return figures;
    }

    @Override
    public final Spec spec() {
        return spec;
    }

    @Override
    public final long seed() {
        return seed;
    }

    @Override
    public final long steps() {
        return steps;
    }

    @Override
    public final Actor newActor() {
        // After a restore the saved streams are handed out again, in the order that they were first opened.
        if (actorsGiven == streams.size()) {
            streams.add(new ActorStream(this));
        }
        return streams.get(actorsGiven++);
    }

    @Override
    public final void act(List<Actor> actors, int[] chosen) {
        acting.clear();
        for (int index = 0; index < actors.size(); index++) {
            if (!(actors.get(index) instanceof ActorStream stream && stream.agent == this)) {
                throw new IllegalArgumentException("an actor belongs to another agent");
            }
            stream.expectToAct();
            acting.add(stream);
        }
        actAll();
        for (int index = 0; index < acting.size(); index++) {
            chosen[index] = acting.get(index).action;
        }
    }

    final void act(ActorStream stream) {
        acting.clear();
        acting.add(stream);
        actAll();
    }

    private void actAll() {
        for (int index = 0; index < acting.size(); index++) {
            acting.get(index).startActing();
        }
        if (!acting.isEmpty()) {
            choose(acting);
        }
    }

    final void checkFirst(Observation first) {
        try {
            first.check(spec, true);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("at the reset before step " + (steps + 1) + ": " + e.getMessage(), e);
        }
    }

    final void check(Step step) {
        try {
            step.check(spec);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("at step " + (steps + 1) + ": " + e.getMessage(), e);
        }
    }

    /** Counts a step, and hands it to the stream's trail in the agent's own units. */
    final void learn(ActorStream stream, Step step) {
        steps++;
        double factor = step.duration() == 1 ? discount : StrictMath.pow(discount, step.duration());
        stream.discountedReturn = stream.discountedReturn * factor + step.reward();
        float reward = (float) rewards.scale(step.reward(), stream.discountedReturn);
        try {
            stream.trail.arrive(reward, step.terminated() ? 0 : (float) factor, step.ended());
        } catch (ArithmeticException e) {
            throw (ArithmeticException) new ArithmeticException("training diverged at step " + steps + ": "
                            + e.getMessage() + "; lower the learning rate, or scale the rewards or the observations")
                    .initCause(e);
        }
    }

    @Override
    public final void startFrom(Policy policy) {
        Checks.that(
                steps == 0, "only an untrained agent can start from a policy, and this one has taken %d steps", steps);
        Checks.that(policy.spec().equals(spec), "the policy is for %s, but the agent is for %s", policy.spec(), spec);
        adopt(policy);
    }

    @Override
    public final void persist(Archive archive) {
        steps = archive.value(steps);
        archive.random(random);
        rewards.persist(archive);
        persistLearning(archive);
        int saved = Checks.between("the number of saved actors", archive.value(streams.size()), 0, 1 << 24);
        Checks.that(streams.size() <= saved, "the agent has %d actors, but was saved with %d", streams.size(), saved);
        for (int index = 0; index < saved; index++) {
            if (index == streams.size()) {
                streams.add(new ActorStream(this));
            }
            streams.get(index).persist(archive);
        }
    }
}
