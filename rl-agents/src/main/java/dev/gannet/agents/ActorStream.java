package dev.gannet.agents;

import dev.gannet.core.Actor;
import dev.gannet.core.Archive;
import dev.gannet.core.FrameHistory;
import dev.gannet.core.Observation;
import dev.gannet.core.Stateful;
import dev.gannet.core.Step;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Where one actor's episode stands. It refuses calls out of turn before they can corrupt anything. */
final class ActorStream implements Stateful {
    private enum Turn {
        BEGIN("begin"),
        ACT("act"),
        OBSERVE("observe");

        final String call;

        Turn(String call) {
            this.call = call;
        }
    }

    private final BaseAgent agent;
    final FrameHistory history;
    /** The recurrent state after the latest observation that was acted on. */
    final float[] state;
    /** What the algorithm made of that observation, a value for each action. */
    final float[] preferences;

    final BaseAgent.Trail trail;
    final Hold hold = new Hold();
    int action;
    double discountedReturn;

    /** Null for a restored episode, whose actor may be yet to be opened. */
    @Nullable
    WeakReference<Actor> actor;

    private Turn turn = Turn.BEGIN;

    ActorStream(BaseAgent agent) {
        this.agent = agent;
        this.history = new FrameHistory(agent.spec, agent.frames);
        this.state = new float[agent.stateSize()];
        this.preferences = new float[agent.actions];
        this.trail = agent.newTrail(this);
    }

    void begin(Observation first) {
        if (turn != Turn.BEGIN) {
            trail.abandon();
        }
        history.clear();
        history.add(first);
        Arrays.fill(state, 0);
        discountedReturn = 0;
        hold.clear();
        turn = Turn.ACT;
        trail.begin();
    }

    boolean isIdle() {
        return turn == Turn.BEGIN;
    }

    /** Whether the program has let go of its actor, so that the episode can never go on. */
    boolean isOrphan() {
        return actor != null && actor.refersTo(null) && !trail.hasUnlearnedSteps();
    }

    void expectToAct() {
        expect(Turn.ACT);
    }

    void startActing() {
        expectToAct();
        turn = Turn.OBSERVE;
    }

    void observe(Step step) {
        expect(Turn.OBSERVE);
        agent.check(step);
        trail.leave();
        history.add(step.observation());
        turn = step.ended() ? Turn.BEGIN : Turn.ACT;
        if (step.ended()) {
            agent.unspentHeldSteps += hold.stepsLeft;
        }
        agent.learn(this, step);
    }

    private void expect(Turn wanted) {
        if (turn != wanted) {
            throw outOfTurn(wanted.call, turn.call);
        }
    }

    static IllegalStateException outOfTurn(String call, String awaited) {
        return new IllegalStateException(call + "() was called, but this actor is waiting for " + awaited + "()");
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // The order is part of the checkpoint format.
    public void persist(Archive archive) {
        history.persist(archive);
        archive.array(state);
        archive.array(preferences);
        action = archive.value(action);
        discountedReturn = archive.value(discountedReturn);
        turn = Turn.values()[archive.value(turn.ordinal())];
        hold.persist(archive);
        trail.persist(archive);
    }
}
