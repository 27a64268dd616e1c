package dev.gannet.core;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/**
 * Environments that step together, so that one forward pass chooses all their actions. Each is reset as soon as its
 * episode ends, after its actor has seen the last observation.
 *
 * <p>An episode is decided by its seed and its actions, so those are all that is saved: restoring plays them again. The
 * same brings back an environment that was closed when training last ended.
 */
final class EnvironmentBatch implements Stateful {
    private final Agent agent;
    private final Supplier<? extends Environment> supplier;
    private final OpenEnvironments open = new OpenEnvironments();
    private long seed;
    private final List<Slot> slots = new ArrayList<>();
    private final List<Actor> actors = new ArrayList<>();
    private final int[] actions;
    private final Queue<Episode> ended = new ArrayDeque<>();
    private long episodesBegun;

    EnvironmentBatch(Agent agent, Supplier<? extends Environment> environments, int count, long seed) {
        this.agent = agent;
        this.seed = seed;
        this.actions = new int[count];
        this.supplier = environments;
        boolean made = false;
        try {
            while (slots.size() < count) {
                slots.add(new Slot(newEnvironment()));
                actors.add(agent.newActor());
            }
            made = true;
        } finally {
            if (!made) {
                open.close();
            }
        }
    }

    private Environment newEnvironment() {
        Environment environment = open.open(supplier);
        Checks.that(
                environment.spec().equals(agent.spec()),
                "the agent was built for %s, but the environment is %s",
                agent.spec(),
                environment.spec());
        return environment;
    }

    /** Closes the environments that can be closed. Their episodes can still be saved, and carried on. */
    void close() {
        try (open) {
            slots.forEach(Slot::release);
        }
    }

    /** Steps every environment once, or only the first {@code limit} if that is fewer. */
    void step(long limit, List<TrainingListener> listeners) {
        int count = (int) Math.min(limit, slots.size());
        for (int index = 0; index < count; index++) {
            slots.get(index).beginIfIdle(actors.get(index));
        }
        agent.act(count == actors.size() ? actors : actors.subList(0, count), actions);
        for (int index = 0; index < count; index++) {
            Slot slot = slots.get(index);
            Step step = slot.take(actions[index]);
            actors.get(index).observe(step);
            if (step.ended()) {
                ended.add(slot.finish());
            }
        }
        // Only now is the state whole, and a listener may save it.
        while (!ended.isEmpty()) {
            Episode episode = ended.remove();
            listeners.forEach(listener -> listener.onEpisode(agent.steps(), episode));
        }
    }

    @Override
    public void persist(Archive archive) {
        seed = archive.value(seed);
        episodesBegun = archive.value(episodesBegun);
        Checks.that(archive.value(slots.size()) == slots.size(), "the state has another number of environments");
        slots.forEach(slot -> slot.persist(archive));
        pairWithSavedActors(archive);
    }

    /** The agent may have had other actors before these, such as an earlier trainer's. */
    private void pairWithSavedActors(Archive archive) {
        int saved = Checks.between(
                "the first actor's number", archive.value(actors.get(0).number()), 0, 1 << 24);
        for (int skipped = actors.get(0).number(); skipped < saved; skipped++) {
            actors.remove(0);
            actors.add(agent.newActor());
        }
    }

    private final class Slot implements Stateful {
        final boolean stateful;
        Environment environment;
        boolean closed;
        /** What a stateful environment remembered before this episode's reset. */
        byte[] before = {};

        boolean running;
        long episodeSeed;
        int[] taken = new int[64];
        int length;
        double totalReward;
        Observation latest = Observation.of();
        /** Of the latest observation, while the environment is closed. */
        int fingerprint;

        Slot(Environment environment) {
            this.environment = environment;
            this.stateful = environment instanceof Stateful;
        }

        void release() {
            if (!closed && OpenEnvironments.resource(environment) != null) {
                note();
                closed = true;
            }
        }

        /** Takes down what is needed to bring an environment to where this one is. */
        private void note() {
            if (!running) {
                remember();
            }
            fingerprint = latest.fingerprint();
        }

        void beginIfIdle(Actor actor) {
            if (closed) {
                environment = newEnvironment();
                closed = false;
                catchUp();
            }
            if (!running) {
                remember();
                episodeSeed = Seeds.training(seed, episodesBegun++);
                actor.begin(reset());
            }
        }

        private void remember() {
            if (environment instanceof Stateful memory) {
                before = Archive.toBytes(memory);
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
            if (!closed) {
                note();
            }
            if (stateful) {
                before = Arrays.copyOf(before, archive.value(before.length));
                archive.array(before);
            }
            running = archive.value(running);
            episodeSeed = archive.value(episodeSeed);
            length = archive.value(running ? length : 0);
            taken = length > taken.length ? new int[length] : taken;
            archive.array(taken, length);
            fingerprint = archive.value(fingerprint);
            if (archive.restoring() && !closed) {
                catchUp();
            }
        }

        private void catchUp() {
            if (environment instanceof Stateful memory) {
                Archive.fromBytes(memory, before);
            }
            if (running && !(replay(Arrays.copyOf(taken, length)) && latest.fingerprint() == fingerprint)) {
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
