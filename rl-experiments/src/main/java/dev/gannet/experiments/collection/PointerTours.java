package dev.gannet.experiments.collection;

import dev.gannet.agents.pointer.PointerLearner;
import dev.gannet.agents.pointer.PointerNetwork;
import dev.gannet.agents.pointer.PointerShape;
import dev.gannet.agents.pointer.Reinforce;
import dev.gannet.envs.tours.Goal;
import dev.gannet.envs.tours.Problem;
import dev.gannet.envs.tours.Tour;
import dev.gannet.experiments.Presets;
import dev.gannet.nn.SimdEngine;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Makes tours with a pointer network, for problems of at most 501 sites that have positions. Immutable.
 *
 * <pre>{@code
 * Tour tour = PointerTours.shipped(problem.goal()).symmetric(problem);
 * }</pre>
 */
public final class PointerTours {
    private final PointerNetwork network;

    PointerTours(PointerNetwork network) {
        this.network = network;
    }

    /** The trained network in the jar for this kind of goal. */
    public static PointerTours shipped(Goal goal) throws IOException {
        String preset = goal instanceof Goal.Share share
                ? (share.share() == 1 ? "data-collection-tsp" : "data-collection")
                : "data-collection-budget";
        try (InputStream source = Presets.openPolicy(preset)) {
            return load(source);
        }
    }

    /** Reads the policy file of a {@code data-collection} run. The stream is left open. */
    public static PointerTours load(InputStream source) throws IOException {
        PointerNetwork network = PointerNetwork.load(source);
        PointerShape shape = network.shape();
        if (!shape.equals(TourRollout.shape(shape.width(), shape.choiceFeatures() > 0))) {
            throw new IOException("this pointer network was trained on other features than those of tours");
        }
        return new PointerTours(network);
    }

    /**
     * With random weights.
     *
     * @param choiceFeatures whether it sees distances and what is left at each step, or as in the paper only the sites
     */
    public static PointerTours untrained(int width, boolean choiceFeatures, long seed) {
        return new PointerTours(PointerNetwork.untrained(TourRollout.shape(width, choiceFeatures), seed));
    }

    /** Always on to the likeliest site. */
    public Tour greedy(Problem problem) {
        return network.greedy(new TourInstance(problem)).tour();
    }

    /** The best of the greedy tours of the problem's eight turns and mirror images. */
    public Tour symmetric(Problem problem) {
        return network.symmetric(new TourInstance(problem)).tour();
    }

    /** Those eight tours, for a local search to start from. */
    public List<Tour> starts(Problem problem) {
        return network.greedyInEachView(new TourInstance(problem)).stream()
                .map(TourRollout::tour)
                .toList();
    }

    /** The best of so many tours drawn from the network. */
    public Tour sampled(Problem problem, int samples, long seed) {
        return network.sampled(new TourInstance(problem), samples, seed).tour();
    }

    /** The best tour met while a copy of the network is trained on this one problem. */
    public Tour activeSearch(Problem problem, Reinforce settings, int updates, long seed) {
        return activeSearch(problem, settings, done -> done < updates, seed);
    }

    /** The same, for one update and then for as long as a test of the number of updates holds. */
    public Tour activeSearch(Problem problem, Reinforce settings, IntPredicate goOn, long seed) {
        return new PointerLearner(network, settings, seed, SimdEngine.withThreads(1))
                .search(new TourInstance(problem), goOn)
                .tour();
    }

    PointerNetwork network() {
        return network;
    }
}
