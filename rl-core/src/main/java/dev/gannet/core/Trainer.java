package dev.gannet.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Runs an agent in environments until it has taken a number of steps.
 *
 * <pre>{@code
 * Trainer.of(agent, CartPole::new).steps(50_000).run();
 * }</pre>
 *
 * <p>Its saved state includes the agent's and that of the episodes under way.
 */
public final class Trainer implements Stateful {
    private final Agent agent;
    private final Supplier<? extends Environment> factory;
    private final List<TrainingListener> listeners = new ArrayList<>();
    private int environments;
    private long steps;
    private long seed;
    private boolean training;
    private @Nullable EnvironmentBatch batch;

    private Trainer(Agent agent, Supplier<? extends Environment> factory) {
        this.agent = agent;
        this.factory = factory;
        this.environments = agent.preferredEnvironments();
        this.seed = agent.seed();
    }

    /** A trainer whose environments come from the supplier, a new one on every call. */
    public static Trainer of(Agent agent, Supplier<? extends Environment> environments) {
        return new Trainer(agent, environments);
    }

    /** Stops when the agent has taken this many steps in its life, over all environments. */
    public Trainer steps(long total) {
        steps = Checks.atLeast("steps", total, 1);
        return this;
    }

    /** Steps this many environments as a batch. The default is the agent's preference. */
    public Trainer environments(int count) {
        Checks.that(batch == null, "the number of environments cannot change once training has begun");
        environments = Checks.between("environments", count, 1, 1 << 16);
        return this;
    }

    /** Decides which episodes are trained on. The default is the agent's seed. */
    public Trainer seed(long value) {
        Checks.that(batch == null, "the seed cannot change once training has begun");
        seed = value;
        return this;
    }

    /** Adds a listener. */
    public Trainer listener(TrainingListener listener) {
        listeners.add(listener);
        return this;
    }

    /**
     * Trains until the steps are taken or a listener asks to stop, and then closes the environments that are
     * {@link AutoCloseable}. A later call carries on where this one ended, in new ones.
     */
    public void run() {
        Checks.that(steps > 0, "say how long to train with steps(...)");
        Checks.that(
                batch != null || agent.steps() < steps,
                "steps counts the agent's whole life: it is %d, and the agent has already taken %d",
                steps,
                agent.steps());
        // Many short calls are one long run of unknown length, and its rate must not fall to 0 in each.
        if (agent.plannedSteps() == 0 || (steps > agent.plannedSteps() && steps - agent.steps() >= steps / 4)) {
            agent.planRun(steps);
        }
        EnvironmentBatch running = batch();
        boolean stop = false;
        training = true;
        try {
            while (!stop && agent.steps() < steps) {
                running.step(steps - agent.steps(), listeners);
                for (int index = 0; index < listeners.size(); index++) {
                    listeners.get(index).onSteps(agent.steps());
                    stop |= listeners.get(index).shouldStop();
                }
            }
        } finally {
            training = false;
            running.close();
        }
        if (!stop && agent.diagnostics().getOrDefault("updates", 1.0) == 0) {
            LoggerFactory.getLogger(Trainer.class)
                    .warn("Nothing was learned: {} steps do not fill the agent's warm-up or first rollout", steps);
        }
    }

    @Override
    public void persist(Archive archive) {
        // The batch comes first, as making it opens the actors whose state the agent holds.
        EnvironmentBatch episodes = batch();
        if (!training) {
            episodes.close();
        }
        episodes.persist(archive);
        agent.persist(archive);
    }

    private EnvironmentBatch batch() {
        if (batch == null) {
            // A second trainer for the same agent must not repeat the first one's episodes.
            batch = new EnvironmentBatch(agent, factory, environments, Seeds.derive(seed, agent.steps()));
        }
        return batch;
    }
}
