package dev.gannet.core.checkpoint;

import dev.gannet.core.Archive;
import dev.gannet.core.AtomicFiles;
import dev.gannet.core.Policy;
import dev.gannet.core.Stateful;
import java.io.IOException;
import java.nio.file.Path;

/** Keeps the highest-scoring policy so far in a file. Save it with the agent, and the record survives a restart. */
public final class BestPolicy implements Stateful {
    private final Path file;
    private double score = Double.NEGATIVE_INFINITY;

    private BestPolicy(Path file) {
        this.file = file;
    }

    /** A keeper that has seen no policy yet. */
    public static BestPolicy in(Path file) {
        return new BestPolicy(file);
    }

    /**
     * Writes the policy unless an earlier one scored higher. Of equals, the one that trained longer is kept.
     *
     * @return whether it was written
     */
    public boolean offer(double newScore, Policy policy) throws IOException {
        return offer(newScore, (AtomicFiles.Content) policy::save);
    }

    /**
     * The same for anything else that was learned.
     *
     * @hidden
     */
    public boolean offer(double newScore, AtomicFiles.Content policy) throws IOException {
        if (!(newScore >= score)) {
            return false;
        }
        AtomicFiles.write(file, policy);
        score = newScore;
        return true;
    }

    /** The highest score so far; negative infinity before the first. */
    public double score() {
        return score;
    }

    @Override
    public void persist(Archive archive) {
        score = archive.value(score);
    }
}
