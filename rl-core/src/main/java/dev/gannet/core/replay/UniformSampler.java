package dev.gannet.core.replay;

import dev.gannet.core.Archive;
import dev.gannet.core.Seeds;
import java.util.Arrays;
import org.apache.commons.rng.RestorableUniformRandomProvider;

/** Draws evenly, by trying slots until one is admitted: most are, and a bit for each stays in cache. */
final class UniformSampler implements Sampler {
    static final Sampler.Factory FACTORY = UniformSampler::new;

    private final SlotSet admitted;
    private final RestorableUniformRandomProvider random;
    private int used;

    UniformSampler(int slots, long seed) {
        this.admitted = new SlotSet(slots);
        this.random = Seeds.random(seed);
    }

    @Override
    public void admit(int slot) {
        admitted.add(slot);
        used = Math.max(used, slot + 1);
    }

    @Override
    public void evict(int slot) {
        admitted.remove(slot);
    }

    @Override
    public void draw(int[] slots, float[] weights, long steps) {
        for (int index = 0; index < slots.length; index++) {
            do {
                slots[index] = random.nextInt(used);
            } while (!admitted.contains(slots[index]));
        }
        Arrays.fill(weights, 1);
    }

    @Override
    public void update(int slot, double error) {}

    @Override
    public void persist(Archive archive) {
        admitted.persist(archive);
        archive.random(random);
        used = archive.value(used);
    }
}
