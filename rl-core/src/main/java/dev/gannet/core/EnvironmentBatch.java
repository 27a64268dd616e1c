package dev.gannet.core;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * Environments that step together, so that one forward pass chooses all their actions. Each is reset as soon as its
 * episode ends, after its actor has seen the last observation.
 *
 * <p>An episode is decided by its seed and its actions, so those are all that is saved: restoring plays them again.
 */
final class EnvironmentBatch implements Stateful {
    private final Agent agent;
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
        for (Environment environment : distinct(environments, count)) {
            Checks.that(
                    environment.spec().equals(agent.spec()),
                    "the agent was built for %s, but the environment is %s",
                    agent.spec(),
                    environment.spec());
            actors.add(agent.newActor());
            slots.add(new Slot(environment));
        }
    }

    /** This many environments, none of them shared. */
    static <E extends Environment> List<E> distinct(Supplier<E> supplier, int count) {
        List<E> environments = Stream.generate(supplier).limit(count).toList();
        Set<E> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        seen.addAll(environments);
        Checks.that(seen.size() == count, "the supplier must make a new environment on every call");
        return environments;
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
        final Environment environment;
        /** What a stateful environment remembered before this episode's reset. */
        byte[] before = {};

        boolean running;
        long episodeSeed;
        int[] taken = new int[64];
        int length;
        double totalReward;
        Observation latest = Observation.of();

        Slot(Environment environment) {
            this.environment = environment;
        }

        void beginIfIdle(Actor actor) {
            if (!running) {
                remember();
                episodeSeed = Seeds.training(seed, episodesBegun++);
                actor.begin(reset());
            }
        }

        private void remember() {
            if (environment instanceof Stateful stateful) {
                before = Archive.toBytes(stateful);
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
            if (environment instanceof Stateful stateful) {
                if (!running) {
                    remember();
                }
                before = Arrays.copyOf(before, archive.value(before.length));
                archive.array(before);
                if (archive.restoring()) {
                    Archive.fromBytes(stateful, before);
                }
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
