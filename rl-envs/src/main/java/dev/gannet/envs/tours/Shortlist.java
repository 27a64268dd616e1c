package dev.gannet.envs.tours;

import java.util.Arrays;

/** The few sites of least key among those offered, in order. */
final class Shortlist {
    private final int[] sites;
    private final double[] keys;

    Shortlist(int length) {
        sites = new int[length];
        keys = new double[length];
        Arrays.fill(keys, Double.POSITIVE_INFINITY);
    }

    /** What a key must be below to get on the list. */
    double bar() {
        return keys[keys.length - 1];
    }

    void offer(int site, double key) {
        if (key >= bar()) {
            return;
        }
        int place = keys.length - 1;
        for (; place > 0 && keys[place - 1] > key; place--) {
            keys[place] = keys[place - 1];
            sites[place] = sites[place - 1];
        }
        keys[place] = key;
        sites[place] = site;
    }

    int[] sites() {
        return sites;
    }
}
