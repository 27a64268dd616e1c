package dev.gannet.planning.cover;

import java.util.Arrays;

/**
 * An order of nodes that tells a node's position at once, and moves or reverses stretches in about the square root of
 * its size. Nodes stay where they are in one array; a linked list of its runs, each read forwards or backwards, gives
 * the order. When cuts have made too many runs, the array is written anew.
 */
final class Sequence {
    /** Runs and nodes touched so far: a measure of time that is the same in every run. */
    long work;

    private final int size;
    private final int runLength;
    private int[] nodes;
    private int[] spare;
    private final int[] slots;
    private final int[] runOf;

    /** The position of a run's node is {@code base + sign * slot}. */
    private final int[] base;

    private final int[] sign;
    private final int[] low;
    private final int[] high;
    private final int[] next;
    private final int[] previous;
    private final int[] gathered;
    private int runs;

    Sequence(int[] order) {
        size = order.length;
        runLength = Math.max(8, (int) (2 * Math.sqrt(size)));
        nodes = order.clone();
        spare = new int[size];
        slots = new int[size];
        runOf = new int[size];
        int capacity = size / runLength + runLength + 64;
        base = new int[capacity];
        sign = new int[capacity];
        low = new int[capacity];
        high = new int[capacity];
        next = new int[capacity];
        previous = new int[capacity];
        gathered = new int[capacity];
        index();
    }

    int position(int node) {
        int run = runOf[node];
        return base[run] + sign[run] * slots[node];
    }

    int[] toArray() {
        return write(new int[size]);
    }

    /**
     * Cuts after each of some nodes, which are in order, and puts the stretches between the cuts in a new order.
     * Stretch i lies between cuts i and i + 1; {@code ~i} stands for it reversed.
     */
    void rearrange(int[] lastNodes, int cuts, int[] stretches) {
        if (runs + cuts >= base.length) {
            int[] written = write(spare);
            spare = nodes;
            nodes = written;
            index();
            work += size / 4;
        }
        for (int i = 0; i < cuts; i++) {
            cutAfter(lastNodes[i]);
        }
        int tail = runOf[lastNodes[0]];
        int after = next[runOf[lastNodes[cuts - 1]]];
        int count = 0;
        for (int i = 0; i < cuts - 1; i++) {
            int stretch = stretches[i] < 0 ? ~stretches[i] : stretches[i];
            int first = next[runOf[lastNodes[stretch]]];
            int last = runOf[lastNodes[stretch + 1]];
            for (int run = stretches[i] < 0 ? last : first; ; run = stretches[i] < 0 ? previous[run] : next[run]) {
                gathered[count++] = stretches[i] < 0 ? ~run : run;
                if (run == (stretches[i] < 0 ? first : last)) {
                    break;
                }
            }
        }
        int position = position(lastNodes[0]) + 1;
        for (int i = 0; i < count; i++) {
            int run = gathered[i] < 0 ? ~gathered[i] : gathered[i];
            sign[run] = gathered[i] < 0 ? -sign[run] : sign[run];
            base[run] = sign[run] > 0 ? position - low[run] : position + high[run];
            position += high[run] - low[run] + 1;
            link(tail, run);
            tail = run;
        }
        link(tail, after);
        work += count / 4;
    }

    /** The smaller part becomes the new run, so that few nodes are relabelled. */
    private void cutAfter(int node) {
        int run = runOf[node];
        int lastOfLow = sign[run] > 0 ? slots[node] : slots[node] - 1;
        if (lastOfLow < low[run] || lastOfLow == high[run]) {
            return;
        }
        int part = runs++;
        base[part] = base[run];
        sign[part] = sign[run];
        boolean takesLow = lastOfLow - low[run] < high[run] - lastOfLow;
        low[part] = takesLow ? low[run] : lastOfLow + 1;
        high[part] = takesLow ? lastOfLow : high[run];
        if (takesLow) {
            low[run] = lastOfLow + 1;
        } else {
            high[run] = lastOfLow;
        }
        for (int slot = low[part]; slot <= high[part]; slot++) {
            runOf[nodes[slot]] = part;
        }
        work += (high[part] - low[part]) / 16;
        if (takesLow == (sign[run] > 0)) {
            link(previous[run], part);
            link(part, run);
        } else {
            link(part, next[run]);
            link(run, part);
        }
    }

    /** The list is a ring, so it has no ends to treat apart. */
    private void link(int first, int second) {
        next[first] = second;
        previous[second] = first;
    }

    private int[] write(int[] order) {
        for (int run = 0; run < runs; run++) {
            for (int slot = low[run]; slot <= high[run]; slot++) {
                order[base[run] + sign[run] * slot] = nodes[slot];
            }
        }
        return order;
    }

    private void index() {
        runs = (size + runLength - 1) / runLength;
        Arrays.fill(base, 0);
        Arrays.fill(sign, 1);
        for (int run = 0; run < runs; run++) {
            low[run] = run * runLength;
            high[run] = Math.min(size, low[run] + runLength) - 1;
            link(run, (run + 1) % runs);
            for (int slot = low[run]; slot <= high[run]; slot++) {
                slots[nodes[slot]] = slot;
                runOf[nodes[slot]] = run;
            }
        }
    }
}
