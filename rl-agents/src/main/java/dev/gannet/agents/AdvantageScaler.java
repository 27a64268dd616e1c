package dev.gannet.agents;

import dev.gannet.core.Archive;
import dev.gannet.core.Stateful;
import java.util.stream.IntStream;

/** Standardizes PPO's advantages. */
final class AdvantageScaler implements Stateful {
    /** The running variance remembers about this many rollouts. */
    private static final int MEMORY_ROLLOUTS = 10;

    private final Ppo.Normalization span;
    private final float[] returns;
    private final float[] values;
    private final int[] everyRow;
    private double mean;
    private double variance;
    private double factor;
    private double runningVariance;
    private long rollouts;

    AdvantageScaler(Ppo.Normalization span, float[] returns, float[] values) {
        this.span = span;
        this.returns = returns;
        this.values = values;
        this.everyRow = IntStream.range(0, values.length).toArray();
    }

    void beginRollout() {
        if (span == Ppo.Normalization.RUNNING) {
            measure(everyRow);
            runningVariance += (variance - runningVariance) / (double) Math.min(++rollouts, MEMORY_ROLLOUTS);
            scaleBy(runningVariance);
        }
    }

    void beginMinibatch(int[] rows) {
        if (span == Ppo.Normalization.MINIBATCH) {
            measure(rows);
            scaleBy(variance);
        }
    }

    double advantage(int row) {
        return (returns[row] - values[row] - mean) * factor;
    }

    private void measure(int[] rows) {
        double sum = 0;
        double squares = 0;
        for (int row : rows) {
            double advantage = returns[row] - values[row];
            sum += advantage;
            squares += advantage * advantage;
        }
        mean = rows.length == 1 ? 0 : sum / rows.length;
        variance = Math.max(0, squares / rows.length - mean * mean);
    }

    private void scaleBy(double squaredSpread) {
        factor = 1 / (Math.sqrt(squaredSpread) + 1e-8);
    }

    @Override
    public void persist(Archive archive) {
        if (archive.version() > 1) {
            runningVariance = archive.value(runningVariance);
            rollouts = archive.value(rollouts);
        }
    }
}
