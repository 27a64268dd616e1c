package dev.gannet.agents;

import dev.gannet.core.Actor;
import dev.gannet.core.Agent;
import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Choices;
import dev.gannet.core.DivergenceException;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Observation;
import dev.gannet.core.Policy;
import dev.gannet.core.Schedule;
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
abstract class BaseAgent implements Agent, RunClock {
    final Spec spec;
    final int actions;
    final Choices choices;
    final RestorableUniformRandomProvider random;
    final Actors actors = new Actors(this);
    final int frames;
    final RewardScaler rewards;
    ObservationScaler observations = new ObservationScaler();
    private final long seed;
    private final double discount;

    private final List<ActorStream> acting = new ArrayList<>();
    /** What was left of held actions when their episodes ended. Without it, short episodes would explore too little. */
    long unspentHeldSteps;

    private long plannedSteps;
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

        /** Whether steps are held that still need the stream. */
        default boolean hasUnlearnedSteps() {
            return false;
        }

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
        return NetworkPolicy.of(
                spec, frames, rewards.factor(), observations.prependTo(model.graph), model.weights.read());
    }

    /** Gives a model the weights of a policy, and the agent the scaling that they were trained with. */
    final void adopt(Policy policy, Model model) {
        if (!(policy instanceof NetworkPolicy trained
                && ObservationScaler.withoutScaling(trained.graph()).equals(model.graph.vertices()))) {
            throw new IllegalArgumentException("the policy has another architecture than this agent's network");
        }
        observations.adopt(trained.graph());
        model.weights.write(trained.weights());
    }

    @Override
    public final double now(Schedule schedule) {
        return schedule.at(steps, plannedSteps);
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
    public final void planRun(long totalSteps) {
        plannedSteps = Checks.atLeast("the run's steps", totalSteps, 1);
    }

    @Override
    public final long plannedSteps() {
        return plannedSteps;
    }

    @Override
    public final Actor newActor() {
        return actors.open();
    }

    @Override
    public final void act(List<Actor> waiting, int[] chosen) {
        acting.clear();
        for (int index = 0; index < waiting.size(); index++) {
            ActorStream stream = actors.streamOf(waiting.get(index));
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
            observations.add(acting.get(index).history.values());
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
        float reward = rewards.record(step.reward(), stream.discountedReturn);
        try {
            stream.trail.arrive(reward, step.terminated() ? 0 : (float) factor, step.ended());
        } catch (DivergenceException e) {
            throw (DivergenceException) new DivergenceException("training diverged at step " + steps + ": "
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
        observations.persist(archive);
        if (archive.version() > 1) {
            plannedSteps = archive.value(plannedSteps);
            unspentHeldSteps = archive.value(unspentHeldSteps);
        }
        persistLearning(archive);
        actors.persist(archive);
    }
}
