package dev.gannet.agents;

import dev.gannet.core.Choices;

/** PPO's loss for one decision (Schulman et al., 2017), with its gradient by the logits. */
final class PolicyLoss {
    private final int actions;
    private final Choices choices;
    private final float[] probabilities;
    private final float[] logarithms;
    /** Of the latest call. */
    double entropy;
    /** Of the new policy from the old, in the latest call. */
    double divergence;

    /** What the loss is made of. */
    static final class Terms {
        /** How far the ratio may move in the advantage's favour; infinity for no clipping. */
        double clipRange;

        double divergenceWeight;
        double entropyWeight;
        /** What each decision counts for in the mean. */
        double share;
    }

    PolicyLoss(int actions) {
        this.actions = actions;
        this.choices = new Choices(actions);
        this.probabilities = new float[actions];
        this.logarithms = new float[actions];
    }

    /** Replaces the logits with their gradient, and returns the loss. The old policy lies at {@code oldAt}. */
    double apply(
            float[] logits,
            boolean[] legal,
            int action,
            double advantage,
            float[] old,
            float[] oldLogarithms,
            int oldAt,
            Terms terms) {
        entropy = choices.softmax(logits, legal, 0, 1, probabilities, logarithms);
        double ratio = probabilities[action] / (double) old[oldAt + action];
        double clipped = Math.max(1 - terms.clipRange, Math.min(1 + terms.clipRange, ratio));
        double gain = Math.min(ratio * advantage, clipped * advantage);
        double pull = gain == ratio * advantage ? gain : 0;
        divergence = 0;
        for (int index = 0; index < actions; index++) {
            double probability = probabilities[index];
            divergence += old[oldAt + index] * (oldLogarithms[oldAt + index] - logarithms[index]);
            logits[index] = (float) (terms.share
                    * (pull * (probability - (index == action ? 1 : 0))
                            + terms.divergenceWeight * (probability - old[oldAt + index])
                            + terms.entropyWeight * probability * (logarithms[index] + entropy)));
        }
        return terms.share * (terms.divergenceWeight * divergence - terms.entropyWeight * entropy - gain);
    }
}
