package dev.gannet.envs.traversal;

import dev.gannet.core.Part;

/** Turns what the AUV knows into an observation. Of the voyage it reads only the pose, the last turn and the drift. */
interface Observer {
    Part[] parts();

    /** The chart that it reads, with tallies as fine as it needs. */
    Chart chart();

    float[][] observe(Voyage voyage);
}
