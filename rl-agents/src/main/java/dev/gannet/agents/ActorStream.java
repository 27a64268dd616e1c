package dev.gannet.agents;

import dev.gannet.core.Actor;
import dev.gannet.core.Archive;
import dev.gannet.core.FrameHistory;
import dev.gannet.core.Observation;
import dev.gannet.core.Stateful;
import dev.gannet.core.Step;
import java.util.Arrays;

/** An actor: where one stream of experience stands. It refuses calls out of turn before they can corrupt anything. */
final class ActorStream implements Actor, Stateful {
    private enum Turn {
        BEGIN("begin"),
        ACT("act"),
        OBSERVE("observe");

        final String call;

        Turn(String call) {
            this.call = call;
        }
    }

    final BaseAgent agent;
    final FrameHistory history;
    /** The recurrent state after the latest observation that was acted on. */
    final float[] state;
    /** What the algorithm made of that observation, a value for each action. */
    final float[] preferences;

    final BaseAgent.Trail trail;
    int action;
    double discountedReturn;
    private final int number;
    private Turn turn = Turn.BEGIN;

    ActorStream(BaseAgent agent) {
        this.number = agent.streams.size();
        this.agent = agent;
        this.history = new FrameHistory(agent.spec, agent.frames);
        this.state = new float[agent.stateSize()];
        this.preferences = new float[agent.actions];
        this.trail = agent.newTrail(this);
    }

    @Override
    public void begin(Observation first) {
        agent.checkFirst(first);
        if (turn != Turn.BEGIN) {
            trail.abandon();
        }
        history.clear();
        history.add(first);
        Arrays.fill(state, 0);
        discountedReturn = 0;
        turn = Turn.ACT;
        trail.begin();
    }

    @Override
    public int act() {
        agent.act(this);
        return action;
    }

    @Override
    public int number() {
        return number;
    }

    void expectToAct() {
        expect(Turn.ACT);
    }

    void startActing() {
        expectToAct();
        turn = Turn.OBSERVE;
    }

    @Override
    public void observe(Step step) {
        expect(Turn.OBSERVE);
        agent.check(step);
        trail.leave();
        history.add(step.observation());
        turn = step.ended() ? Turn.BEGIN : Turn.ACT;
        agent.learn(this, step);
    }

    private void expect(Turn wanted) {
        if (turn != wanted) {
            throw new IllegalStateException(
                    wanted.call + "() was called, but this actor is waiting for " + turn.call + "()");
        }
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
        trail.persist(archive);
    }
}
