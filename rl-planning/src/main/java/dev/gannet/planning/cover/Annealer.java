package dev.gannet.planning.cover;

import dev.gannet.core.Seeds;
import java.util.BitSet;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Simulated annealing over a tour, by random exchanges of up to {@link Tour#MOST_EDGES} edges that are grown as in
 * Lin and Kernighan's method. Nearly all edges of a good tour are single steps, so exchanges start at the few jumps.
 * Most of those accepted only move a jump, until it meets another that it cancels.
 */
final class Annealer {
    private static final int TRIES_IN_ONE_PLACE = 8;

    /** Of 256 new edges, how many go farther than to a neighbour. */
    private static final int FAR = 90;

    /** Of 16 exchanges, how many start at an edge near the jump and not at the jump. */
    private static final int ASIDE = 5;

    private final CellGraph graph;
    private final Distances distances;
    private final Tour tour;
    private final UniformRandomProvider random;

    /** Nodes that have, or lately had, an edge of more than one step. */
    private final int[] jumpers;

    private final BitSet listed = new BitSet();
    private int jumperCount;

    private final int[] ports = new int[2 * Tour.MOST_EDGES];
    private final int[] newLengths = new int[Tour.MOST_EDGES];
    private long steps;
    private int nextCorner;
    private double temperature;
    private double turnPrice;
    private boolean mayLengthen;

    Annealer(CellGraph graph, Distances distances, Tour tour, long seed) {
        this.graph = graph;
        this.distances = distances;
        this.tour = tour;
        random = Seeds.random(seed);
        jumpers = new int[graph.size + 1];
        for (int port = 0; port < 2 * jumpers.length; port++) {
            listIfJump(port);
        }
    }

    /** A measure of the time spent that is the same in every run. */
    long work() {
        return steps + distances.work + tour.sequence.work;
    }

    /** The temperature and the price of a turn are in steps. */
    void set(double newTemperature, double newTurnPrice, boolean allowLonger) {
        temperature = newTemperature;
        turnPrice = newTurnPrice;
        mayLengthen = allowLonger;
    }

    /** Works on one jump for a moment. Returns false if there is none, and so no shorter walk. */
    boolean workOnAJump() {
        int node = randomJumper();
        if (node == CellGraph.NONE) {
            return false;
        }
        if (tour.cell(tour.finish) == CellGraph.NONE && random.nextInt(jumperCount + 8) < 2) {
            attempt(tour.mate(2 * tour.finish));
        }
        int port = longerPort(node);
        for (int i = 0; i < TRIES_IN_ONE_PLACE; i++) {
            long bits = random.nextLong();
            int from = (bits & 1) == 0 ? port : tour.mate(port);
            if ((bits & 30) < 2 * ASIDE) {
                attempt(usablePort(near(from >> 1, bits >>> 8), (int) (bits >> 5) & 1));
            } else {
                port = attempt(from);
            }
        }
        return true;
    }

    /** Works on the next turn, in reading order. */
    void workOnATurn() {
        nextCorner = nextCorner + 1 == graph.size ? 0 : nextCorner + 1;
        steps++;
        for (int i = 0; i < TRIES_IN_ONE_PLACE && tour.turns(nextCorner); i++) {
            int port = 2 * nextCorner + (i & 1);
            attempt((i & 2) == 0 ? port : tour.mate(port));
        }
    }

    /** Grows one exchange from a port's edge, and returns a port of the longest edge that it made. */
    private int attempt(int first) {
        double allowance = -temperature * Math.log(1 - random.nextDouble());
        int slack = mayLengthen ? (int) (allowance + 2 * turnPrice) : 0;
        ports[0] = first;
        ports[1] = tour.mate(first);
        int gain = tour.length(first);
        steps += 2;
        for (int count = 2; count < ports.length; ) {
            steps++;
            long bits = random.nextLong();
            int from = ports[count - 1] >> 1;
            int to = candidate(ports[count - 1], bits >>> 8);
            int added = to == from ? Integer.MAX_VALUE : tour.distance(from, to, gain + slack);
            int port = (bits & 6) != 0 && tour.length(2 * to) != tour.length(2 * to + 1)
                    ? longerPort(to)
                    : usablePort(to, (int) bits & 1);
            if (Tour.contains(ports, count, port)) {
                port ^= 1;
            }
            if (added > gain + slack
                    || tour.mate(port) == CellGraph.NONE
                    || tour.mate(port) >> 1 == from
                    || Tour.contains(ports, count, port)) {
                break;
            }
            newLengths[count / 2 - 1] = added;
            ports[count++] = port;
            ports[count++] = tour.mate(port);
            gain += tour.length(port) - added;
            if (closes(count, gain, slack, allowance)) {
                tour.exchange(ports, count, newLengths);
                steps += 2L * count;
                int longest = first;
                for (int i = 0; i < count; i++) {
                    listIfJump(ports[i]);
                    longest = tour.length(ports[i]) > tour.length(longest) ? ports[i] : longest;
                }
                return longest;
            }
        }
        return first;
    }

    /** The cheap tests come first. */
    private boolean closes(int count, int gain, int slack, double allowance) {
        int last = ports[count - 1] >> 1;
        int first = ports[0] >> 1;
        if (last == first
                || (Math.max(last, first) < tour.finish && graph.manhattan(last, first) > gain + slack)
                || !tour.staysWhole(ports, count)) {
            return false;
        }
        steps += count / 2;
        int closing = tour.distance(last, first, gain + slack);
        newLengths[count / 2 - 1] = closing;
        return closing <= gain + slack && closing - gain + turnPrice * tour.addedTurns(ports, count) <= allowance;
    }

    /** A node to join to a port: mostly a neighbour that it is not joined to, at times one farther off or the finish. */
    private int candidate(int port, long bits) {
        int cell = tour.cell(port >> 1);
        if (cell == CellGraph.NONE) {
            int jumper = randomJumper();
            return jumper == CellGraph.NONE || (bits & 3) == 0 ? random.nextInt(graph.size) : jumper;
        }
        if ((bits & 0xFF) < FAR) {
            return (bits & 0xFF) < 2 ? tour.finish : near(cell, bits >>> 8);
        }
        int turn = (bits & 0x400) == 0 ? 1 : 3;
        for (int i = 0, direction = (int) (bits >>> 8); i < 4; i++, direction += turn) {
            int next = graph.neighbour(cell, direction & 3);
            if (next != CellGraph.NONE && next != tour.mate(port) >> 1 && next != tour.mate(port ^ 1) >> 1) {
                return next;
            }
        }
        return near(cell, bits >>> 8);
    }

    /** The end of a short random walk that does not turn back. */
    private int near(int node, long bits) {
        int cell = tour.cell(node);
        if (cell == CellGraph.NONE) {
            return tour.mate(2 * node) >> 1;
        }
        int length = 2 + Long.numberOfTrailingZeros(bits | 0x400);
        int back = CellGraph.NONE;
        bits >>>= 11;
        for (int step = 0; step < length; step++, bits >>>= 2) {
            for (int i = 0; i < 4; i++) {
                int direction = (int) (bits + i) & 3;
                if (direction != back && graph.neighbour(cell, direction) != CellGraph.NONE) {
                    cell = graph.neighbour(cell, direction);
                    back = CellGraph.opposite(direction);
                    break;
                }
            }
        }
        return cell;
    }

    private int usablePort(int node, int side) {
        int port = 2 * node + side;
        return tour.mate(port) == CellGraph.NONE ? port ^ 1 : port;
    }

    private int longerPort(int node) {
        return usablePort(node, tour.length(2 * node) > tour.length(2 * node + 1) ? 0 : 1);
    }

    private void listIfJump(int port) {
        if (tour.length(port) > 1 && !listed.get(port >> 1)) {
            listed.set(port >> 1);
            jumpers[jumperCount++] = port >> 1;
        }
    }

    private int randomJumper() {
        while (jumperCount > 0) {
            int index = random.nextInt(jumperCount);
            int node = jumpers[index];
            if (tour.length(longerPort(node)) > 1) {
                return node;
            }
            listed.clear(node);
            jumpers[index] = jumpers[--jumperCount];
        }
        return CellGraph.NONE;
    }
}
