package dev.gannet.envs.navigation;

import dev.gannet.core.Archive;
import dev.gannet.core.Stateful;

/**
 * What a training environment remembers between flights: its level, and the world that its UAVs take turns in. It
 * changes only when a flight ends, so an unfinished flight can be played again from its seed.
 */
final class Course implements Stateful {
    private final Curriculum curriculum;
    private final int uavsPerWorld;
    private int level = 1;
    private int judged;
    private int arrived;
    private int flownInWorld;
    private long worldSeed;

    Course(Curriculum curriculum, int uavsPerWorld) {
        this.curriculum = curriculum;
        this.uavsPerWorld = uavsPerWorld;
    }

    /** The seed of the world for a flight: its own if it is the world's first. */
    long worldSeed(long flightSeed) {
        if (flownInWorld == 0) {
            worldSeed = flightSeed;
        }
        return worldSeed;
    }

    int level() {
        return level;
    }

    /** The share of the real task's box sides and distance. */
    double difficulty() {
        return (double) level / curriculum.levels();
    }

    void record(boolean success) {
        flownInWorld = (flownInWorld + 1) % uavsPerWorld;
        arrived += success ? 1 : 0;
        if (++judged == curriculum.flights()) {
            if ((double) arrived / judged >= curriculum.success() && level < curriculum.levels()) {
                level++;
            }
            judged = arrived = 0;
        }
    }

    @Override
    public void persist(Archive archive) {
        level = archive.value(level);
        judged = archive.value(judged);
        arrived = archive.value(arrived);
        flownInWorld = archive.value(flownInWorld);
        worldSeed = archive.value(worldSeed);
    }
}
