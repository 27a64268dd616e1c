package dev.gannet.envs.suite;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The exact values of optimal and of random play in a process, by backward induction. */
final class Solution {
    private final DecisionProcess process;
    /** By the steps taken, then by state. */
    private final double[][] optimal;

    final double optimalReturn;
    final double randomReturn;

    Solution(DecisionProcess process) {
        this.process = process;
        optimal = values(DoubleSummaryStatistics::getMax);
        optimalReturn = fromStart(optimal);
        randomReturn = fromStart(values(DoubleSummaryStatistics::getAverage));
    }

    /**
     * What an action loses against the best one. Summed over an episode, its mean is the return that a policy misses.
     */
    double regret(int stepsTaken, int state, int action) {
        return optimal[stepsTaken][state] - actionValue(state, action, optimal[stepsTaken + 1]);
    }

    int bestAction(int stepsTaken, int state) {
        return legalActions(state)
                .boxed()
                .min(Comparator.comparingDouble(action -> regret(stepsTaken, state, action)))
                .orElseThrow();
    }

    private double[][] values(ToDoubleFunction<DoubleSummaryStatistics> choice) {
        double[][] values = new double[process.horizon + 1][process.states];
        for (int step = process.horizon - 1; step >= 0; step--) {
            double[] later = values[step + 1];
            Arrays.setAll(
                    values[step],
                    state -> choice.applyAsDouble(legalActions(state)
                            .mapToDouble(action -> actionValue(state, action, later))
                            .summaryStatistics()));
        }
        return values;
    }

    private IntStream legalActions(int state) {
        return IntStream.range(0, process.spec.actions()).filter(action -> process.allows(state, action));
    }

    private double actionValue(int state, int action, double[] later) {
        double sum = 0;
        for (int draw = 0; draw < process.draws; draw++) {
            DecisionProcess.Transition transition = process.step(state, action, draw);
            sum += transition.reward() + (transition.next() == DecisionProcess.TERMINAL ? 0 : later[transition.next()]);
        }
        return sum / process.draws;
    }

    private double fromStart(double[][] values) {
        return process.starts().mapToDouble(state -> values[0][state]).average().orElseThrow();
    }
}
