package dev.gannet.envs.navigation;

import dev.gannet.core.Observation;
import dev.gannet.core.Part;
import dev.gannet.core.Spec;

/**
 * Position, offset to the goal, steps, energy, the last move and the 26 neighbours, in the world's own frame and
 * without a mask. Only the last move tells a UAV at a wall which way it has come.
 */
record PaperViewer(Flight flight, boolean showsLastMove) implements Viewer {
    static final Spec SPEC = Spec.of(Moves.COUNT, Part.floats("state", 11), Part.bits("neighbours", Moves.COUNT - 1));

    @Override
    public Observation observe() {
        World world = flight.world();
        Voxel at = flight.position();
        Voxel goal = flight.goal().centre();
        int move = showsLastMove ? flight.lastMove() : Moves.STAY;
        float[] state = {
            (float) at.x() / world.sizeX() - 0.5f,
            (float) at.y() / world.sizeY() - 0.5f,
            2f * at.z() / world.sizeZ() - 0.5f,
            compressed(goal.x() - at.x()),
            compressed(goal.y() - at.y()),
            compressed(goal.z() - at.z()),
            (float) flight.steps() / flight.stepLimit(),
            (float) flight.charge(),
            Moves.dx(move),
            Moves.dy(move),
            Moves.dz(move)
        };
        float[] neighbours = new float[Moves.COUNT - 1];
        for (int index = 0; index < neighbours.length; index++) {
            neighbours[index] = (flight.sensed() >> (index < Moves.STAY ? index : index + 1)) & 1;
        }
        return Observation.ofParts(state, neighbours);
    }

    /** A signed square root, so that the last metres are not lost beside the first hundred. */
    private static float compressed(int metres) {
        return (float) Math.copySign(Math.sqrt(Math.abs(metres)) / 4, metres);
    }
}
