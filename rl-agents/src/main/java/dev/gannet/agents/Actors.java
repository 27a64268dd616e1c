package dev.gannet.agents;

import dev.gannet.core.Actor;
import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Observation;
import dev.gannet.core.Stateful;
import dev.gannet.core.Step;
import java.lang.ref.WeakReference;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * An agent's actors. An actor is only a number. Its {@link ActorStream} is made when it begins an episode, and may be
 * dropped once that has ended, so actors that a program is finished with cost nothing.
 */
final class Actors implements Stateful {
    private static final int MOST_SAVED = 1 << 24;

    private static final int SPARE_STREAMS = 16;

    private final BaseAgent agent;
    /** By their actors' numbers. */
    private final Map<Integer, ActorStream> streams = new LinkedHashMap<>();

    /** A restored agent hands out the numbers again, so that the same program gets the same episodes back. */
    private int opened;

    private int sweepAt;

    Actors(BaseAgent agent) {
        this.agent = agent;
    }

    int count() {
        return streams.size();
    }

    Actor open() {
        return new Handle(opened++);
    }

    /** The episode that an actor of this agent is about to act in. */
    ActorStream streamOf(Actor actor) {
        if (!(actor instanceof Handle handle && handle.owner() == this)) {
            throw new IllegalArgumentException("an actor belongs to another agent");
        }
        return handle.stream("act");
    }

    private ActorStream streamOrNew(Integer number) {
        ActorStream stream = streams.get(number);
        if (stream == null) {
            if (streams.size() >= sweepAt) {
                streams.values().removeIf(other -> other.isIdle() || other.isOrphan());
                sweepAt = 2 * streams.size() + SPARE_STREAMS;
            }
            stream = new ActorStream(agent);
            streams.put(number, stream);
        }
        return stream;
    }

    @Override
    public void persist(Archive archive) {
        List<Integer> numbers = streams.entrySet().stream()
                .filter(entry -> !entry.getValue().isIdle())
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
        if (archive.restoring()) {
            streams.clear();
        }
        int count = Checks.between("the number of saved actors", archive.value(numbers.size()), 0, MOST_SAVED);
        for (int index = 0; index < count; index++) {
            // Version 1 held every actor that was ever opened.
            int number = archive.version() == 1 ? index : archive.value(archive.restoring() ? 0 : numbers.get(index));
            streamOrNew(number).persist(archive);
        }
    }

    private final class Handle implements Actor {
        private final Integer number;
        private final WeakReference<Actor> self = new WeakReference<>(this);

        Handle(Integer number) {
            this.number = number;
        }

        Actors owner() {
            return Actors.this;
        }

        @Override
        public int number() {
            return number;
        }

        @Override
        public void begin(Observation first) {
            agent.checkFirst(first);
            ActorStream stream = streamOrNew(number);
            stream.actor = self;
            stream.begin(first);
        }

        @Override
        public int act() {
            ActorStream stream = stream("act");
            agent.act(stream);
            return stream.action;
        }

        @Override
        public void observe(Step step) {
            stream("observe").observe(step);
        }

        ActorStream stream(String call) {
            ActorStream stream = streams.get(number);
            if (stream == null) {
                throw ActorStream.outOfTurn(call, "begin");
            }
            return stream;
        }
    }
}
