package dev.gannet.agents;

import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Choices;

/**
 * Munchausen targets (Vieillard et al., 2020): soft Q-learning whose reward gains the clipped log-probability of the
 * action taken, which widens the gaps between actions. The next state's policy becomes the softmax of the inner rule's
 * preferences; what that rule does to the rewards stays.
 */
public final class Munchausen extends TargetRule.Wrapper {
    static final double ALPHA = 0.9;
    static final double CLIP = -1;
    static final Temperature TEMPERATURE = Temperature.fixed(0.03);

    private final double alpha;
    private final double clip;
    private final Temperature setting;
    private final Temperature.Live temperature;
    private float[] probabilities = {};
    private float[] logarithms = {};
    private Choices choices = new Choices(1);

    private Munchausen(TargetRule inner, double alpha, double clip, Temperature setting) {
        super(inner);
        Checks.that(clip <= 0, "Munchausen's clip must be 0 or less, but is %s", clip);

        this.alpha = Checks.share("Munchausen's alpha", alpha);
        this.clip = clip;
        this.setting = setting;
        this.temperature = setting.new Live();
    }

    /** Over another rule, with the paper's alpha of 0.9, temperature of 0.03 and clip of -1. */
    public static Munchausen of(TargetRule inner) {
        return new Munchausen(inner, ALPHA, CLIP, TEMPERATURE);
    }

    /** With this share of the log-probability added. 0 is plain soft Q-learning. */
    public Munchausen alpha(double value) {
        return new Munchausen(inner(), value, clip, setting);
    }

    /** With this floor on the temperature times the log-probability. */
    public Munchausen clip(double floor) {
        return new Munchausen(inner(), alpha, floor, setting);
    }

    /** With another temperature, fixed or learned. */
    public Munchausen temperature(Temperature value) {
        return new Munchausen(inner(), alpha, clip, value);
    }

    @Override
    public void apply(Backup backup) {
        super.apply(backup);
        if (probabilities.length != backup.nextPolicy().length) {
            probabilities = new float[backup.nextPolicy().length];
            logarithms = new float[probabilities.length];
            choices = new Choices(backup.actions());
        }
        double tau = temperature.value();
        float[] now = backup.targetNow();
        float[] next = preferences(backup);
        for (int row = 0; row < backup.rows(); row++) {
            if (backup.isReal(row)) {
                double entropy = choices.softmax(now, backup.legalNow(), row, tau, probabilities, logarithms);
                temperature.observe(entropy, choices.count(backup.legalNow(), row), backup.clock);
                double logarithm = logarithms[row * backup.actions() + backup.action(row)];
                backup.rewards()[row] += (float) (alpha * Math.max(clip, tau * logarithm));
                double nextEntropy =
                        choices.softmax(next, backup.legalNext(), row, tau, backup.nextPolicy(), logarithms);
                backup.nextBonus()[row] = (float) (tau * nextEntropy);
            }
        }
        temperature.learn();
    }

    @Override
    protected TargetRule around(TargetRule other) {
        return new Munchausen(other, alpha, clip, setting);
    }

    @Override
    public double temperature() {
        return temperature.value();
    }

    @Override
    public void persist(Archive archive) {
        super.persist(archive);
        temperature.persist(archive);
    }
}
