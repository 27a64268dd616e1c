package dev.gannet.envs.traversal;

import dev.gannet.envs.maps.GridPath;
import dev.gannet.envs.maps.GridSearch;
import dev.gannet.envs.maps.OccupancyGrid;
import dev.gannet.envs.sensing.BitGrid;
import java.util.HashMap;
import java.util.Map;

/** Shortest ways through the open water, by A* wherever the straight line is blocked. */
final class Router {
    private final BitGrid open;
    private final GridSearch search;
    private final Map<Long, Double> lengths = new HashMap<>();

    Router(BitGrid open) {
        this.open = open;
        this.search = GridSearch.eightWay(OccupancyGrid.of(open.width(), open.height(), (x, y) -> !open.has(x, y)));
    }

    /** Both ends must be in the open water, which is all connected. */
    GridPath path(double fromX, double fromY, double toX, double toY) {
        return search.find((int) fromX, (int) fromY, (int) toX, (int) toY).orElseThrow();
    }

    /** The same in both directions, and never less than {@link #straight}. */
    double length(double fromX, double fromY, double toX, double toY) {
        long from = cell(fromX, fromY);
        long to = cell(toX, toY);
        return lengths.computeIfAbsent(
                (Math.min(from, to) * 1_000_000_007L) + Math.max(from, to),
                key -> open.holdsSegment(fromX, fromY, toX, toY)
                        ? straight(fromX, fromY, toX, toY)
                        : path(fromX, fromY, toX, toY).length());
    }

    private int cell(double x, double y) {
        return ((int) y) * open.width() + (int) x;
    }

    /** The distance between the cells of two points. */
    static double straight(double fromX, double fromY, double toX, double toY) {
        int dx = (int) toX - (int) fromX;
        int dy = (int) toY - (int) fromY;
        return Math.sqrt(dx * dx + dy * dy);
    }
}
