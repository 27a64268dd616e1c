package dev.gannet.agents.pointer;

import dev.gannet.core.Checks;
import dev.gannet.core.Choices;
import dev.gannet.core.DivergenceException;
import dev.gannet.nn.Program;
import dev.gannet.nn.Tensor;
import dev.gannet.nn.Tensor.LstmState;
import dev.gannet.nn.Weights;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.jspecify.annotations.Nullable;

/**
 * Plays rollouts side by side, one in each row. To learn, every decoder step has its own tensors; merely to decode, one
 * step is run again and again, so that memory does not grow with the square of the items.
 */
final class PointerBatch {
    /** Bello et al.'s bound on the logits, which keeps the policy from becoming certain too early. */
    private static final double LOGIT_SCALE = 10;

    /** Tensors of rows by items by width in a step and its gradient, at 4 bytes a value. */
    private static final int BYTES_PER_CELL_UNIT = 8 * 4;

    private final PointerShape shape;
    private final int rows;
    private final int items;
    private final Program program;
    private final PointerLayers layers;
    private final List<PointerLayers.Step> steps = new ArrayList<>();
    private final @Nullable LstmState fedBack;

    /** For each row, the items in the order that the encoder reads them. */
    private final int[][] orders;

    /** For each step, the gradient of minus the picks' log-probabilities by the logits. */
    private final float[][] surprises;

    private final boolean[] allowed;
    private final float[] scores;
    private final float[] logarithms;
    private final float[] staging;
    private final Choices choices;

    /** With 0 steps to learn from, it only decodes. */
    PointerBatch(Weights weights, PointerShape shape, int rows, int items, int learnedSteps) {
        this.shape = shape;
        this.rows = rows;
        this.items = Checks.atLeast("the number of items", items, 1);
        double bytes = (double) rows
                * items
                * (learnedSteps + 4)
                * (shape.width() + shape.choiceFeatures() / 8.0)
                * BYTES_PER_CELL_UNIT
                * (shape.seesChoices() ? 1 : 0.6);
        Checks.that(
                bytes < Math.min((double) Runtime.getRuntime().maxMemory(), 8e9),
                "%d rollouts over %d items need about %.0f MB at width %d: use fewer rollouts, or a larger heap up to 8 GB",
                rows,
                items,
                bytes / 1e6,
                shape.width());
        program = new Program(weights);
        layers = new PointerLayers(program, shape, rows, items);
        fedBack = learnedSteps == 0 ? layers.emptyMemory() : null;
        steps.add(layers.step(fedBack == null ? layers.encoded() : fedBack));
        while (steps.size() < learnedSteps) {
            steps.add(layers.step(steps.get(steps.size() - 1).memory()));
        }
        if (learnedSteps > 0) {
            program.differentiate(steps.stream().map(PointerLayers.Step::scores).toList());
        }
        orders = new int[rows][items];
        surprises = new float[steps.size()][rows * items];
        allowed = new boolean[rows * items];
        scores = new float[rows * items];
        logarithms = new float[rows * items];
        choices = new Choices(items);
        int perItem = Math.max(shape.itemFeatures(), shape.choiceFeatures());
        staging = new float[rows * Math.max(items * perItem, Math.max(shape.stateFeatures(), shape.width()))];
    }

    boolean canLearnFrom(Instance<?> instance, int rollouts) {
        return rollouts == rows && instance.items() == items && instance.mostPicks() <= steps.size();
    }

    /**
     * Plays one rollout in each row to its end.
     *
     * @param random shuffles the items and draws the picks; without it they stay in order and the likeliest is picked
     */
    void play(List<? extends Rollout> rollouts, @Nullable UniformRandomProvider random) {
        encode(rollouts, random);
        LstmState memory = layers.encoded();
        int index = 0;
        for (; mask(rollouts); index++) {
            if (fedBack != null) {
                copy(memory.hidden(), fedBack.hidden());
                copy(memory.cells(), fedBack.cells());
                index = 0;
            }
            Checks.that(index < steps.size(), "a rollout made more picks than its instance's mostPicks");
            PointerLayers.Step step = steps.get(index);
            describe(rollouts, step);
            program.forward(step.fromMark(), step.toMark());
            step.scores().read(scores);
            for (int row = 0; row < rows; row++) {
                pick(rollouts.get(row), row, surprises[index], random);
            }
            memory = step.memory();
        }
        for (; index < steps.size(); index++) {
            Arrays.fill(surprises[index], 0);
        }
    }

    /** Leaves in the weights the REINFORCE gradient of the rollouts just played; an advantage is a saving in cost. */
    void backward(double[] advantages) {
        for (int index = 0; index < steps.size(); index++) {
            for (int row = 0; row < rows; row++) {
                float factor = (float) (LOGIT_SCALE * advantages[row] / rows);
                for (int cell = row * items; cell < (row + 1) * items; cell++) {
                    scores[cell] = factor * surprises[index][cell];
                }
            }
            steps.get(index).scores().writeGradient(scores);
        }
        program.backward();
    }

    private void encode(List<? extends Rollout> rollouts, @Nullable UniformRandomProvider random) {
        for (int row = 0; row < rows; row++) {
            Arrays.setAll(orders[row], item -> item);
            if (random != null) {
                ArraySampler.shuffle(random, orders[row], 1, items);
            }
            for (int slot = 0; slot < items; slot++) {
                rollouts.get(row).describeItem(orders[row][slot], staging, (slot * rows + row) * shape.itemFeatures());
            }
        }
        layers.itemFeatures().write(staging);
        program.forward(0, layers.encodedMark());
    }

    /** Whether any rollout goes on. */
    private boolean mask(List<? extends Rollout> rollouts) {
        boolean any = false;
        for (int row = 0; row < rows; row++) {
            Rollout rollout = rollouts.get(row);
            for (int slot = 0; slot < items; slot++) {
                allowed[row * items + slot] = rollout.allows(orders[row][slot]);
                any |= allowed[row * items + slot];
            }
        }
        return any;
    }

    private void describe(List<? extends Rollout> rollouts, PointerLayers.Step step) {
        for (int row = 0; row < rows; row++) {
            rollouts.get(row).describeState(staging, row * shape.stateFeatures());
        }
        step.state().write(staging);
        if (!shape.seesChoices()) {
            return;
        }
        Arrays.fill(staging, 0);
        for (int row = 0; row < rows; row++) {
            Rollout rollout = rollouts.get(row);
            int count = 0;
            for (int slot = 0; slot < items; slot++) {
                if (allowed[row * items + slot]) {
                    rollout.describeChoice(orders[row][slot], staging, (row * items + slot) * shape.choiceFeatures());
                    count++;
                }
            }
            scores[row] = 1f / Math.max(1, count);
        }
        step.choices().write(staging);
        step.perAllowed().write(scores);
    }

    private void pick(Rollout rollout, int row, float[] surprise, @Nullable UniformRandomProvider random) {
        if (choices.count(allowed, row) == 0) {
            Arrays.fill(surprise, row * items, (row + 1) * items, 0);
            return;
        }
        if (Double.isNaN(choices.softmax(scores, allowed, row, 1 / LOGIT_SCALE, surprise, logarithms))) {
            throw new DivergenceException("a score is NaN: a feature or a weight is not finite");
        }
        int slot = random == null ? choices.best(scores, allowed, row) : choices.draw(surprise, row, random);
        surprise[row * items + slot] -= 1;
        rollout.pick(orders[row][slot]);
    }

    private void copy(Tensor from, Tensor to) {
        from.read(staging);
        to.write(staging);
    }
}
