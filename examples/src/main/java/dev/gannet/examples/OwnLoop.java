package dev.gannet.examples;

import dev.gannet.agents.Dqn;
import dev.gannet.core.Actor;
import dev.gannet.core.Agent;
import dev.gannet.core.Controller;
import dev.gannet.core.Observation;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import java.util.Comparator;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Four forklifts share one agent, driven from a discrete-event simulation that keeps its own clock. There is no
 * environment and no trainer. Each forklift chooses between a job and the charger whenever it falls idle, and a step
 * lasts as long as that took.
 */
public final class OwnLoop {
    private static final int STEPS = 300_000;
    private static final Spec SPEC = Spec.vector(2, 2);
    private static final int WORK = 0;
    private static final int FORKLIFTS = 4;
    private static final double MINUTES_A_CHARGE = 60;
    private static final double MINUTES_TO_RECHARGE = 12;
    private static final double MINUTES_TO_REACH_THE_CHARGER = 3;
    private static final double MINUTES_TO_BE_TOWED = 90;

    private OwnLoop() {}

    private static final class Forklift {
        final Actor actor;
        double charge = 1;
        double busySince;
        double busyUntil;
        int delivered;

        Forklift(Actor actor) {
            this.actor = actor;
        }
    }

    private static final class Warehouse {
        private final UniformRandomProvider random;
        private double now;
        private double chargerFreeAt;

        Warehouse(long seed) {
            random = Seeds.random(seed);
        }

        /** Runs the clock, and returns the pallets delivered an hour. */
        double run(Supplier<Actor> drivers, double minutes) {
            Queue<Forklift> events = new PriorityQueue<>(Comparator.comparingDouble(forklift -> forklift.busyUntil));
            for (int index = 0; index < FORKLIFTS; index++) {
                Forklift forklift = new Forklift(drivers.get());
                forklift.actor.begin(observe(forklift));
                events.add(dispatch(forklift));
            }
            int delivered = 0;
            while (now < minutes) {
                Forklift idle = events.remove();
                now = idle.busyUntil;
                delivered += idle.delivered;
                idle.actor.observe(Step.of(observe(idle), idle.delivered).lasting(now - idle.busySince));
                events.add(dispatch(idle));
            }
            return delivered * 60 / now;
        }

        private Observation observe(Forklift forklift) {
            return Observation.of(
                    (float) forklift.charge, (float) (Math.max(0, chargerFreeAt - now) / MINUTES_TO_RECHARGE));
        }

        private Forklift dispatch(Forklift forklift) {
            forklift.busySince = now;
            if (forklift.actor.act() == WORK) {
                double minutes = random.nextDouble(3, 9);
                forklift.charge -= minutes / MINUTES_A_CHARGE;
                boolean stranded = forklift.charge < 0;
                forklift.delivered = stranded ? 0 : 1;
                forklift.charge = stranded ? 1 : forklift.charge;
                forklift.busyUntil = now + (stranded ? MINUTES_TO_BE_TOWED : minutes);
            } else {
                chargerFreeAt = Math.max(now + MINUTES_TO_REACH_THE_CHARGER, chargerFreeAt)
                        + (1 - forklift.charge) * MINUTES_TO_RECHARGE;
                forklift.delivered = 0;
                forklift.charge = 1;
                forklift.busyUntil = chargerFreeAt;
            }
            return forklift;
        }
    }

    /** Drives by a fixed rule, and learns nothing. */
    private static final class Driver implements Actor {
        private final Controller rule;
        private Observation latest = Observation.of();

        Driver(Controller rule) {
            this.rule = rule;
        }

        @Override
        public void begin(Observation first) {
            latest = first;
        }

        @Override
        public int act() {
            return rule.act(latest);
        }

        @Override
        public void observe(Step step) {
            latest = step.observation();
        }
    }

    /** Prints the deliveries of the learned policy and of two simple rules, in a month that training never saw. */
    public static void main(String[] arguments) {
        Agent agent = Dqn.builder(SPEC).discount(0.98).build();
        agent.planRun(STEPS);
        new Warehouse(1).run(agent::newActor, STEPS);

        report("never charge", observation -> WORK);
        report("charge below half", observation -> observation.part(0)[0] < 0.5 ? 1 : WORK);
        report("learned", agent.policy()::act);
    }

    private static void report(String name, Controller rule) {
        double rate = new Warehouse(2).run(() -> new Driver(rule), 30 * 24 * 60);
        System.out.printf(Locale.ROOT, "%-18s %.1f pallets an hour%n", name, rate);
    }
}
