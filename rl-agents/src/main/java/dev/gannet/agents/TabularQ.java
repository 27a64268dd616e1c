package dev.gannet.agents;

import dev.gannet.core.Agent;
import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.DivergenceException;
import dev.gannet.core.FrameHistory;
import dev.gannet.core.Policy;
import dev.gannet.core.Schedule;
import dev.gannet.core.Spec;
import dev.gannet.core.TablePolicy;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Q-learning (Watkins, 1989) in a table, with a row for each distinct observation, or for each cell of a grid over them. */
public final class TabularQ {
    private TabularQ() {}

    /** Tabular Q-learning for these observations and actions. */
    public static Builder builder(Spec spec) {
        return new Builder(spec);
    }

    /** The settings of a tabular agent. */
    public static final class Builder extends AgentBuilder<Builder> {
        Schedule learningRate = Schedule.overShare(0.2, 0, 1);
        Exploration exploration = Exploration.extendedEpsilonGreedy(Schedule.overShare(1, 0.1, 0.6));
        List<Double> cellWidths = List.of(0.0);
        int maxStates = 1_000_000;

        private Builder(Spec spec) {
            super(spec);
        }

        /** The share of each error that is corrected. By default it falls from 0.2 to 0 over the run. */
        public Builder learningRate(Schedule rate) {
            learningRate = Checks.share("learningRate", rate);
            return this;
        }

        /** How to explore. The default is extended epsilon-greedy, from 1 to 0.1 over 0.6 of the run. */
        public Builder exploration(Exploration how) {
            exploration = how;
            return this;
        }

        /** Groups values into cells of one width, or of a width for each. The default, 0, keeps exact values apart. */
        public Builder cellWidths(List<Double> widths) {
            cellWidths = List.copyOf(widths);
            return this;
        }

        /** Training stops with an error past this many states, before memory runs out. The default is a million. */
        public Builder maxStates(int states) {
            maxStates = Checks.atLeast("maxStates", states, 1);
            return this;
        }

        @Override
        public Agent build() {
            return new Learner(this);
        }
    }

    private static final class Learner extends BaseAgent {
        private final Map<List<Float>, float[]> table = new LinkedHashMap<>();
        private final List<Double> cellWidths;
        private final int maxStates;
        private final Schedule learningRate;
        private final Exploration.Live exploration;
        private final float[] unseen = new float[actions];
        private double loss;

        Learner(Builder settings) {
            super(settings);
            cellWidths = new TablePolicy(spec, frames, settings.cellWidths, table).cellWidths();
            maxStates = settings.maxStates;
            learningRate = settings.learningRate;
            exploration = settings.exploration.start(this, () -> 0);
        }

        private List<Float> state(ActorStream stream) {
            return TablePolicy.state(stream.history.values(), cellWidths);
        }

        @Override
        void choose(List<ActorStream> waiting) {
            for (ActorStream stream : waiting) {
                System.arraycopy(table.getOrDefault(state(stream), unseen), 0, stream.preferences, 0, actions);
            }
            exploration.choose(waiting);
        }

        @Override
        Trail newTrail(ActorStream stream) {
            return new Trail() {
                private float[] left = unseen;

                @Override
                public void leave() {
                    left = table.computeIfAbsent(state(stream), state -> {
                        Checks.that(
                                table.size() < maxStates, "the table has passed %d states: set cellWidths", maxStates);
                        return new float[actions];
                    });
                }

                @Override
                public void arrive(float reward, float discount, boolean ended) {
                    float[] next = table.getOrDefault(state(stream), unseen);
                    float error = left[stream.action]
                            - reward
                            - discount * next[choices.best(next, stream.history.mask(), 0)];
                    if (!Float.isFinite(error)) {
                        throw new DivergenceException("the error is " + error);
                    }
                    left[stream.action] -= (float) (now(learningRate) * error);
                    loss = Loss.SQUARED.of(error);
                }

                @Override
                public void persist(Archive archive) {}
            };
        }

        @Override
        public Policy policy() {
            return new TablePolicy(spec, frames, cellWidths, table);
        }

        @Override
        void adopt(Policy policy) {
            if (!(policy instanceof TablePolicy trained
                    && trained.frames() == frames
                    && trained.cellWidths().equals(cellWidths))) {
                throw new IllegalArgumentException(
                        "the policy is not a table with this agent's cells and frame history");
            }
            trained.forEach(table::put);
        }

        @Override
        public Map<String, Double> diagnostics() {
            Map<String, Double> figures = figures(steps(), loss);
            figures.put("epsilon", exploration.epsilon());
            figures.put("states", (double) table.size());
            return figures;
        }

        @Override
        void persistLearning(Archive archive) {
            loss = archive.value(loss);
            List<List<Float>> states = new ArrayList<>(table.keySet());
            int count = archive.value(states.size());
            if (archive.restoring()) {
                table.clear();
            }
            float[] cell = new float[FrameHistory.stacked(spec, frames).size()];
            for (int index = 0; index < count; index++) {
                for (int at = 0; at < cell.length && !archive.restoring(); at++) {
                    cell[at] = states.get(index).get(at);
                }
                archive.array(cell);
                archive.array(
                        table.computeIfAbsent(TablePolicy.state(cell, List.of(0.0)), state -> new float[actions]));
            }
        }
    }
}
