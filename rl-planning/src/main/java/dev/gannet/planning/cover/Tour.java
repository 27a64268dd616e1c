package dev.gannet.planning.cover;

import java.util.Arrays;

/**
 * An order in which to visit all cells, with shortest ways between them. One more node, {@link #finish}, comes last:
 * it is the start again if the walk returns, and otherwise is next to every cell.
 *
 * <p>Node n has two ports, 2n and 2n + 1, and each edge joins two ports. An exchange is a list of ports in which pairs
 * 0-1, 2-3 and so on are edges that go, and pairs 1-2, 3-4 and last-0 are edges that come.
 */
final class Tour {
    static final int MOST_EDGES = 6;

    final int finish;
    final Sequence sequence;

    private final CellGraph graph;
    private final Distances distances;
    private final int start;
    private final boolean returns;
    private final int[] mates;
    private final int[] lengths;

    private final int[] positions = new int[2 * MOST_EDGES];
    private final int[] sorted = new int[2 * MOST_EDGES];
    private final int[] ranks = new int[2 * MOST_EDGES];
    private final int[] lastNodes = new int[MOST_EDGES];
    private final int[] stretches = new int[MOST_EDGES];

    Tour(CellGraph graph, Distances distances, int[] order, boolean returns) {
        this.graph = graph;
        this.distances = distances;
        this.returns = returns;
        start = order[0];
        finish = graph.size;
        int[] nodes = Arrays.copyOf(order, finish + 1);
        nodes[finish] = finish;
        sequence = new Sequence(nodes);
        mates = new int[2 * nodes.length];
        lengths = new int[2 * nodes.length];
        Arrays.fill(mates, CellGraph.NONE);
        for (int i = 0; i < finish; i++) {
            int from = 2 * nodes[i] + 1;
            int to = 2 * nodes[i + 1];
            mates[from] = to;
            mates[to] = from;
            lengths[from] = distance(nodes[i], nodes[i + 1], Integer.MAX_VALUE - 1);
            lengths[to] = lengths[from];
        }
    }

    /** The port at the other end of a port's edge; none before the start and after the finish. */
    int mate(int port) {
        return mates[port];
    }

    int length(int port) {
        return lengths[port];
    }

    /** The cell that a node stands for; none for the finish of a walk that does not return. */
    int cell(int node) {
        return node != finish ? node : returns ? start : CellGraph.NONE;
    }

    /** As {@link Distances#between}. */
    int distance(int from, int to, int limit) {
        int a = cell(from);
        int b = cell(to);
        return a == CellGraph.NONE || b == CellGraph.NONE || a == b ? 0 : distances.between(a, b, limit);
    }

    /** Whether an exchange leaves one path, and not a loop beside it. {@link #exchange} uses what this works out. */
    boolean staysWhole(int[] ports, int count) {
        for (int i = 0; i < count; i++) {
            positions[i] = sequence.position(ports[i] >> 1);
        }
        for (int edge = 0; edge < count; edge += 2) {
            int early = positions[edge] < positions[edge + 1] ? edge : edge + 1;
            int at = edge;
            for (; at > 0 && positions[sorted[at - 2]] > positions[early]; at -= 2) {
                sorted[at] = sorted[at - 2];
                sorted[at + 1] = sorted[at - 1];
            }
            sorted[at] = early;
            sorted[at + 1] = early ^ 1;
        }
        for (int rank = 0; rank < count; rank++) {
            ranks[sorted[rank]] = rank;
        }
        int passed = 0;
        for (int rank = ranks[partner(sorted[0], count)]; rank != count - 1; passed++) {
            boolean forwards = (rank & 1) == 1;
            stretches[passed] = forwards ? rank / 2 : ~(rank / 2 - 1);
            rank = ranks[partner(sorted[forwards ? rank + 1 : rank - 1], count)];
        }
        return passed == count / 2 - 1;
    }

    private static int partner(int index, int count) {
        return (index & 1) == 1 ? (index + 1 == count ? 0 : index + 1) : (index == 0 ? count - 1 : index - 1);
    }

    /** About how many turns an exchange adds. A jump counts as leaving in its main direction. */
    int addedTurns(int[] ports, int count) {
        int before = turnsAt(ports, count);
        for (int i = 0; i < count; i++) {
            mates[ports[i]] = ports[partner(i, count)];
        }
        int after = turnsAt(ports, count);
        for (int i = 0; i < count; i++) {
            mates[ports[i]] = ports[i ^ 1];
        }
        return (after - before) / 2;
    }

    /** In halves, since a node or a jump may be met from both of its sides. */
    private int turnsAt(int[] ports, int count) {
        int halves = 0;
        for (int i = 0; i < count; i++) {
            int here = cell(ports[i] >> 1);
            int there = cell(mates[ports[i]] >> 1);
            if (here != CellGraph.NONE && there != CellGraph.NONE) {
                halves += graph.x[here] != graph.x[there] && graph.y[here] != graph.y[there] ? 1 : 0;
                if (turns(ports[i] >> 1)) {
                    halves += contains(ports, count, ports[i] ^ 1) ? 1 : 2;
                }
            }
        }
        return halves;
    }

    boolean turns(int node) {
        if (mates[2 * node] == CellGraph.NONE || mates[2 * node + 1] == CellGraph.NONE) {
            return false;
        }
        int before = cell(mates[2 * node] >> 1);
        int after = cell(mates[2 * node + 1] >> 1);
        return before != CellGraph.NONE
                && after != CellGraph.NONE
                && graph.heading(node, before) != CellGraph.opposite(graph.heading(node, after));
    }

    static boolean contains(int[] ports, int count, int port) {
        for (int i = 0; i < count; i++) {
            if (ports[i] == port) {
                return true;
            }
        }
        return false;
    }

    /** Makes the exchange that {@link #staysWhole} last approved. The edge that leaves port 2i + 1 has length i. */
    void exchange(int[] ports, int count, int[] newLengths) {
        for (int i = 0; i < count; i += 2) {
            lastNodes[i / 2] = ports[sorted[i]] >> 1;
            int from = ports[i + 1];
            int to = ports[partner(i + 1, count)];
            mates[from] = to;
            mates[to] = from;
            lengths[from] = newLengths[i / 2];
            lengths[to] = newLengths[i / 2];
        }
        sequence.rearrange(lastNodes, count / 2, stretches);
    }

    /** Walks the order, leaving out cells that were covered on the way to others. */
    static Walk walk(CellGraph graph, Distances distances, int[] order, boolean returns) {
        Walk walk = new Walk(graph, order[0]);
        for (int i = 1; i < graph.size; i++) {
            if (!walk.visited(order[i])) {
                distances.walkTo(walk, order[i]);
            }
        }
        if (returns) {
            distances.walkTo(walk, order[0]);
        }
        return walk;
    }
}
