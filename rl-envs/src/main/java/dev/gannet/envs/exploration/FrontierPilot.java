package dev.gannet.envs.exploration;

import dev.gannet.core.Controller;
import dev.gannet.core.Observation;
import dev.gannet.envs.sensing.BitGrid;
import dev.gannet.envs.sensing.View;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Flies the fewest moves to a safe pose from which it will see enough of the unknown, or to one a few moves farther that
 * shows more for each move. When no such pose is left it asks for less. The search is over poses, so it plans the turn
 * round to a frontier that lies behind.
 */
final class FrontierPilot implements Controller {
    private static final int RELAXATION = 3;
    private static final int HEADINGS = 12;
    private static final int RETRY_STEPS = 12;

    private final TerrainExploration flight;
    private final Airframe airframe;
    private final Chart chart;
    private final View view;
    private final Frontier rule;
    private final int columns;
    private final double binCells;

    // Poses fall into bins of one stride by one stride by 30 degrees. The unknown only shrinks, so what a bin showed
    // once bounds what it will show, and few poses have to be looked from again.
    private final BitSet reached = new BitSet();
    private final short[] showsAtMost;
    private final Deque<Node> plan = new ArrayDeque<>();
    private int wantedCells;
    private BitGrid clear;
    private int knownCells;
    private int idleSteps;

    private record Node(
            Pose pose, int turn, int bin, @Nullable Node parent) {}

    FrontierPilot(TerrainExploration flight, Frontier rule) {
        this.flight = flight;
        this.airframe = flight.airframe();
        this.chart = flight.chart();
        this.view = flight.rays().newView();
        this.rule = rule;
        wantedCells = rule.wantedCells();
        clear = rule.doubtsWalls() ? chart.likely : chart.possible;
        binCells = airframe.stride();
        columns = (int) (chart.width() / binCells) + 1;
        showsAtMost = new short[HEADINGS * columns * ((int) (chart.height() / binCells) + 1)];
        Arrays.fill(showsAtMost, Short.MAX_VALUE);
    }

    @Override
    public int act(Observation observation) {
        return nextTurn();
    }

    int nextTurn() {
        boolean[] safe = flight.safeTurns();
        if (chart.freeCells() - knownCells >= Math.max(1, rule.wantedCells() / 2)) {
            wantedCells = rule.wantedCells(); // A gap has opened on new country.
            clear = rule.doubtsWalls() ? chart.likely : chart.possible;
            idleSteps = 0;
        }
        knownCells = chart.freeCells();
        if (!plan.isEmpty()
                && !airframe.fly(flight.pose(), plan.getFirst().turn).equals(plan.getFirst().pose)) {
            plan.clear(); // Another pilot has flown meanwhile.
        }
        // A plan ends where the UAV can hold, so it is safe to follow even where the mask finds no way on.
        if (plan.isEmpty()
                || ((plan.size() <= extraMoves() || chart.wouldShow(plan.getLast().pose, clear, view) < wantedCells)
                        && flight.canHold())) {
            replan(safe);
        }
        if (!plan.isEmpty()) {
            Node next = plan.removeFirst();
            showsAtMost[next.bin] = 0; // Whatever stays hidden from there must not draw the UAV back.
            return next.turn;
        }
        // Nothing is in reach. Roam as straight as is safe, which also brings other poses into the search.
        return IntStream.range(0, safe.length)
                .filter(turn -> safe[turn])
                .boxed()
                .min(Comparator.comparingInt(turn -> Math.abs(turn - safe.length / 2)))
                .orElseThrow();
    }

    /** Scraps are taken as they come: weighing them against each other puts all of them off. */
    private int extraMoves() {
        return wantedCells == rule.wantedCells() ? rule.extraMoves() : 0;
    }

    private void replan(boolean[] safe) {
        plan.clear();
        if (idleSteps-- > 0) {
            return;
        }
        Node goal = search(safe);
        while (goal == null && wantedCells > 1 && flight.canHold()) {
            wantedCells = Math.max(1, wantedCells / RELAXATION);
            goal = search(safe);
        }
        if (goal == null && wantedCells == 1 && clear != chart.possible) {
            clear = chart.possible;
            Arrays.fill(showsAtMost, Short.MAX_VALUE);
            goal = search(safe);
        }
        idleSteps = goal == null && wantedCells == 1 ? RETRY_STEPS : 0;
        for (Node node = goal; node != null; node = node.parent) {
            plan.addFirst(node);
        }
    }

    private @Nullable Node search(boolean[] safe) {
        reached.clear();
        List<Node> wave = new ArrayList<>();
        for (int turn = 0; turn < safe.length; turn++) {
            if (safe[turn]) {
                Pose pose = airframe.fly(flight.pose(), turn);
                wave.add(new Node(pose, turn, bin(pose), null));
            }
        }
        Node best = null;
        double bestRate = 0;
        for (int moves = 1, beyond = 0; !wave.isEmpty(); moves++, wave = spread(wave)) {
            for (Node node : wave) {
                int needed = Math.max(wantedCells, (int) (bestRate * moves) + 1);
                if (showsAtMost[node.bin] < needed && moves > 1) {
                    continue;
                }
                int cells = chart.wouldShow(node.pose, clear, view);
                showsAtMost[node.bin] = (short) cells;
                if (cells < needed) {
                    continue;
                }
                if (moves == 1 || airframe.canHold(node.pose, chart.free)) {
                    best = node;
                    bestRate = (double) cells / moves;
                } else if (!airframe.canHold(node.pose, chart.possible)) {
                    showsAtMost[node.bin] = 0;
                }
            }
            if (best != null && beyond++ == extraMoves()) {
                break;
            }
        }
        return best;
    }

    private List<Node> spread(List<Node> wave) {
        List<Node> next = new ArrayList<>();
        // Straight moves claim their bins first, or paths would weave.
        for (int rank = 0; rank < airframe.turns(); rank++) {
            int turn = airframe.turns() / 2 + (rank % 2 == 0 ? rank / 2 : -(rank + 1) / 2);
            for (Node node : wave) {
                Pose pose = airframe.fly(node.pose, turn);
                if (chart.free.has(pose.column(), pose.row())) {
                    int bin = bin(pose);
                    if (!reached.get(bin) && node.pose.reaches(pose, chart.free)) {
                        reached.set(bin);
                        next.add(new Node(pose, turn, bin, node));
                    }
                }
            }
        }
        return next;
    }

    private int bin(Pose pose) {
        // The quadrant, and which third of it.
        double across = Math.abs(pose.alongY());
        int third = across < 0.5 ? 0 : across * across < 0.75 ? 1 : 2;
        int heading = third + (pose.alongX() < 0 ? 3 : 0) + (pose.alongY() < 0 ? 6 : 0);
        int row = (int) (pose.y() / binCells);
        return HEADINGS * (row * columns + (int) (pose.x() / binCells)) + heading;
    }
}
