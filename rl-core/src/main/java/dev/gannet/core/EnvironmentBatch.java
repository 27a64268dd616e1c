package dev.gannet.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/**
 * Environments that step together, so that one forward pass chooses all their actions. Each is reset as soon as its
 * episode ends, after its actor has seen the last observation.
 *
 * <p>An episode is decided by its seed and its actions, so those are all that is saved: restoring plays them again.
 */
final class EnvironmentBatch implements Stateful {
    private final Agent agent;
    private final long seed;
    private final List<Slot> slots = new ArrayList<>();
    private final List<Actor> actors = new ArrayList<>();
    private final int[] actions;
    private long episodesBegun;

    EnvironmentBatch(Agent agent, Supplier<? extends Environment> environments, int count, long seed) {
        this.agent = agent;
        this.seed = seed;
        this.actions = new int[count];
        Set<Environment> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int index = 0; index < count; index++) {
            Environment environment = environments.get();
            Checks.that(distinct.add(environment), "the supplier must make a new environment on every call");
            Checks.that(
                    environment.spec().equals(agent.spec()),
                    "the agent was built for %s, but the environment is %s",
                    agent.spec(),
                    environment.spec());
            actors.add(agent.newActor());
            slots.add(new Slot(environment, actors.get(index)));
        }
    }

    /** Steps every environment once, or only the first {@code limit} if that is fewer. */
    void step(long limit, List<TrainingListener> listeners) {
        int count = (int) Math.min(limit, slots.size());
        for (int index = 0; index < count; index++) {
            slots.get(index).beginIfIdle();
        }
        agent.act(count == actors.size() ? actors : actors.subList(0, count), actions);
        for (int index = 0; index < count; index++) {
            Slot slot = slots.get(index);
            Step step = slot.take(actions[index]);
            slot.actor.observe(step);
            if (step.ended()) {
                Episode episode = slot.finish();
                listeners.forEach(listener -> listener.onEpisode(agent.steps(), episode));
            }
        }
    }

    @Override
    public void persist(Archive archive) {
        episodesBegun = archive.value(episodesBegun);
        Checks.that(archive.value(slots.size()) == slots.size(), "the state has another number of environments");
        slots.forEach(slot -> slot.persist(archive));
    }

    private final class Slot implements Stateful {
        final Environment environment;
        final Actor actor;
        boolean running;
        long episodeSeed;
        int[] taken = new int[64];
        int length;
        double totalReward;
        Observation latest = Observation.of();

        Slot(Environment environment, Actor actor) {
            this.environment = environment;
            this.actor = actor;
        }

        void beginIfIdle() {
            if (!running) {
                episodeSeed = Seeds.training(seed, episodesBegun++);
                actor.begin(reset());
            }
        }

        private Observation reset() {
            running = true;
            length = 0;
            totalReward = 0;
            latest = environment.reset(episodeSeed);
            return latest;
        }

        Step take(int action) {
            if (length == taken.length) {
                taken = Arrays.copyOf(taken, 2 * length);
            }
            taken[length++] = action;
            Step step = environment.step(action);
            totalReward += step.reward();
            latest = step.observation();
            return step;
        }

        Episode finish() {
            running = false;
            return Episode.of(episodeSeed, totalReward, length, environment);
        }

        @Override
        public void persist(Archive archive) {
            if (environment instanceof Stateful betweenEpisodes) {
                betweenEpisodes.persist(archive);
            }
            running = archive.value(running);
            episodeSeed = archive.value(episodeSeed);
            int[] stored = Arrays.copyOf(taken, archive.value(running ? length : 0));
            archive.array(stored);
            int fingerprint = archive.value(latest.fingerprint());
            if (archive.restoring() && running && !(replay(stored) && latest.fingerprint() == fingerprint)) {
                LoggerFactory.getLogger(Trainer.class)
                        .warn("An environment did not repeat its episode from the seed, so it resumes with a new one");
                running = false;
            }
        }

        private boolean replay(int[] stored) {
            reset();
            for (int action : stored) {
                if (!latest.allows(action) || take(action).ended()) {
                    return false;
                }
            }
            return true;
        }
    }
}
