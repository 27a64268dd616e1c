package dev.gannet.envs.tours;

/** A set of sites that allocates nothing, and is cleared in the time of its size. */
final class SiteStack {
    private final int[] sites;
    private final boolean[] held;
    private int size;

    SiteStack(int capacity) {
        sites = new int[capacity];
        held = new boolean[capacity];
    }

    /** Whether the site is new. */
    boolean add(int site) {
        if (held[site]) {
            return false;
        }
        held[site] = true;
        sites[size++] = site;
        return true;
    }

    boolean contains(int site) {
        return held[site];
    }

    int get(int index) {
        return sites[index];
    }

    int pop() {
        return take(size - 1);
    }

    /** Removes the site at an index, and puts the last one in its place. */
    int take(int index) {
        int site = sites[index];
        sites[index] = sites[--size];
        held[site] = false;
        return site;
    }

    int size() {
        return size;
    }

    boolean isEmpty() {
        return size == 0;
    }

    void clear() {
        while (size > 0) {
            held[sites[--size]] = false;
        }
    }
}
