package dev.gannet.bench;

import dev.gannet.envs.tours.Instances;
import dev.gannet.envs.tours.LocalSearch;
import dev.gannet.envs.tours.Problem;
import dev.gannet.envs.tours.Tour;
import dev.gannet.experiments.collection.PointerTours;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** On one thread, by the number of sites: a search of 10,000 moves, and one greedy tour of the pointer network. */
@SuppressWarnings("NullAway.Init")
public class TourBenchmark extends Microseconds {
    private static final LocalSearch SEARCH = LocalSearch.ofMoves(10_000).threads(1);

    @Param({"20", "100", "500"})
    int sites;

    private Problem orienteering;
    private Problem salesman;
    private PointerTours network;

    @Setup
    public void generate() throws IOException {
        orienteering = Instances.orienteering(sites, 0.4 * Math.sqrt(sites), 1);
        salesman = Instances.salesman(sites, 1);
        network = PointerTours.shipped(orienteering.goal());
    }

    @Benchmark
    public Tour searchOrienteering() {
        return SEARCH.solve(orienteering);
    }

    @Benchmark
    public Tour searchSalesman() {
        return SEARCH.solve(salesman);
    }

    @Benchmark
    public Tour networkOrienteering() {
        return network.greedy(orienteering);
    }
}
