package dev.gannet.envs.navigation;

import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Environment;
import dev.gannet.core.Observation;
import dev.gannet.core.Spec;
import dev.gannet.core.Stateful;
import dev.gannet.core.Step;
import dev.gannet.core.settings.Settings;
import dev.gannet.envs.maps.VoxelGrid;
import dev.gannet.envs.navigation.Flight.Outcome;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A UAV flies to a goal through a world that it does not know, and senses only the 26 cells around it. There are 27
 * actions, one of them staying put. A collision ends the flight, and a diagonal move may not cut a corner.
 *
 * <p>Runs of ten consecutive seeds share a generated world. For a map of your own:
 *
 * <pre>{@code
 * Navigation flight = Navigation.builder().map(voxels).start(from).goal(to).goalRadius(0).build();
 * Episode.play(flight, Baseline.of(policy), 0);
 * List<Voxel> path = flight.path();
 * }</pre>
 */
public final class Navigation implements Environment, Stateful {
    /** What the agent is shown. All views have the same sensor. */
    public enum View {
        /** Mirrored towards the goal, with a memory of the UAV's own way, and a mask of collisions and revisits. */
        GOAL,
        /** Position, offset to the goal, steps, energy, the last move and the neighbours, with no mask. */
        PAPER,
        /** As {@link #PAPER}, with zeros for the last move. */
        PAPER_NO_LAST_MOVE
    }

    private record Episode(Flight flight, Viewer viewer) {}

    private final CityPlan plan;
    private final World world;
    private final Ends ends;
    private final int uavsPerWorld;
    private final double leastApartMetres;
    private final int goalRadius;
    private final int stepLimit;
    private final double rangeMetres;
    private final View view;
    private final NavigationReward reward;
    private final boolean bound;
    private final @Nullable Course course;
    private @Nullable Episode episode;
    private @Nullable Routes routes;

    private Navigation(Builder builder, boolean training) {
        plan = builder.plan;
        world = builder.map != null ? new World.Mapped(builder.map) : new City(plan);
        ends = new Ends(builder.start, builder.goal);
        uavsPerWorld = builder.uavsPerWorld;
        leastApartMetres =
                builder.leastApartMetres > 0 ? builder.leastApartMetres : Math.max(world.sizeX(), world.sizeY()) / 2.0;
        goalRadius = builder.goalRadius;
        stepLimit = builder.stepLimit;
        rangeMetres = builder.battery / builder.energyPerMetre;
        view = builder.view;
        reward = builder.reward;
        bound = builder.bound && !training;
        course = training ? new Course(builder.curriculum, uavsPerWorld) : null;
        Checks.that(
                builder.map != null || (builder.start == null && builder.goal == null),
                "a start or a goal needs a map, as a generated world may have a box there");
        ends.check(world);
    }

    /** A builder that starts from the standard task: complex worlds of 200 x 200 x 50 m. */
    public static Builder builder() {
        return new Builder();
    }

    /** The standard task. */
    public static Navigation standard() {
        return builder().build();
    }

    @Override
    public Spec spec() {
        return view == View.GOAL ? GoalViewer.SPEC : PaperViewer.SPEC;
    }

    @Override
    public long maxEpisodeSteps() {
        return flight().stepLimit();
    }

    @Override
    public Observation reset(long seed) {
        double difficulty = course == null ? 1 : course.difficulty();
        int ceiling = world.sizeZ();
        if (world instanceof City city) {
            long worldSeed = course == null ? Math.floorDiv(seed, uavsPerWorld) : course.worldSeed(seed);
            city.build(worldSeed, difficulty);
            ceiling = plan.leastRoofMetres();
        }
        double leastMetres = difficulty * leastApartMetres;
        double mostMetres = difficulty < 1 ? 2 * leastMetres + 2 : Double.POSITIVE_INFINITY;
        List<Voxel> drawn = ends.draw(world, ceiling, leastMetres, mostMetres, seed);
        Voxel start = drawn.get(0);
        Goal goal = new Goal(drawn.get(1), goalRadius);
        int limit = stepLimit > 0 ? stepLimit : start.manhattanTo(goal.centre()) + 2 * world.sizeZ();
        Flight flight = new Flight(world, start, goal, limit, rangeMetres);
        Viewer viewer = view == View.GOAL ? new GoalViewer(flight) : new PaperViewer(flight, view == View.PAPER);
        episode = new Episode(flight, viewer);
        return episode.viewer.observe();
    }

    @Override
    public Step step(int action) {
        Checks.between("the action", action, 0, Moves.COUNT - 1);
        Flight flight = flight();
        double wastedMetres = 0;
        // A UAV that was placed at its goal has nowhere to fly.
        if (flight.outcome() == Outcome.FLYING) {
            int move = viewer().move(action);
            wastedMetres = flight.wastedMetres(move);
            flight.fly(move);
        }
        Outcome outcome = flight.outcome();
        boolean ended = outcome != Outcome.FLYING;
        if (ended && course != null) {
            course.record(outcome == Outcome.ARRIVED);
        }
        // Running out of time or charge is part of the task only for an agent that is shown them.
        boolean cutShort = view == View.GOAL && (outcome == Outcome.OVER_STEP_LIMIT || outcome == Outcome.FLAT_BATTERY);
        return new Step(viewer().observe(), reward.of(flight, wastedMetres), ended && !cutShort, cutShort);
    }

    /**
     * How the flight ended: {@code success}, {@code collisions}, {@code overStepLimit} or {@code flatBattery}. One that
     * arrived also has its {@code metres}, and if asked for, its {@code stretch}. Training adds the {@code level}.
     */
    @Override
    public Map<String, Double> metrics() {
        Flight flight = flight();
        Outcome outcome = flight.outcome();
        Map<String, Double> metrics = new HashMap<>();
        metrics.put("success", outcome == Outcome.ARRIVED ? 1.0 : 0.0);
        metrics.put("collisions", outcome == Outcome.COLLIDED ? 1.0 : 0.0);
        metrics.put("overStepLimit", outcome == Outcome.OVER_STEP_LIMIT ? 1.0 : 0.0);
        metrics.put("flatBattery", outcome == Outcome.FLAT_BATTERY ? 1.0 : 0.0);
        if (outcome == Outcome.ARRIVED) {
            metrics.put("metres", flight.metres());
            if (bound && flight.metres() > 0) {
                routes().shortest(flight.path().get(0), flight.goal())
                        .ifPresent(best -> metrics.put("stretch", flight.metres() / best.length()));
            }
        }
        if (course != null) {
            metrics.put("level", (double) course.level());
        }
        return metrics;
    }

    /** Whether the UAV is at its goal. If it was placed there, the first step ends the episode. */
    public boolean arrived() {
        return flight().outcome() == Outcome.ARRIVED;
    }

    /** The cells of this flight, from the start on. */
    public List<Voxel> path() {
        return List.copyOf(flight().path());
    }

    /** The flight so far from above, with taller obstacles darker, over a strip that shows its height. */
    public BufferedImage draw() {
        return FlightPicture.of(flight());
    }

    @Override
    public void persist(Archive archive) {
        if (course != null) {
            course.persist(archive);
        }
    }

    Flight flight() {
        return episode().flight;
    }

    Viewer viewer() {
        return episode().viewer;
    }

    Routes routes() {
        if (routes == null) {
            routes = new Routes(world);
        }
        return routes;
    }

    private Episode episode() {
        if (episode == null) {
            throw new IllegalStateException("call reset first");
        }
        return episode;
    }

    /** Collects the settings. It can build any number of environments. */
    public static final class Builder {
        private CityPlan plan = CityPlan.COMPLEX;
        private @Nullable VoxelGrid map;
        private @Nullable Voxel start;
        private @Nullable Voxel goal;
        private int uavsPerWorld = 10;
        private double leastApartMetres;
        private int goalRadius = 5;
        private int stepLimit;
        private double battery = 5000;
        private double energyPerMetre = 8;
        private View view = View.GOAL;
        private NavigationReward reward = NavigationReward.SHORTEST_PATH;
        private Curriculum curriculum = Curriculum.NONE;
        private boolean bound;

        private Builder() {}

        /** How worlds are generated when there is no map. */
        public Builder worlds(CityPlan value) {
            plan = value;
            return this;
        }

        /** Flies every episode in this map, whose cells count as metres. */
        public Builder map(VoxelGrid value) {
            map = value;
            return this;
        }

        /** Starts every flight at this cell of the map, and not at random. */
        public Builder start(Voxel value) {
            start = value;
            return this;
        }

        /** Ends every flight at this cell of the map, and not at random. */
        public Builder goal(Voxel value) {
            goal = value;
            return this;
        }

        /** How many flights share a generated world, one after another. */
        public Builder uavsPerWorld(int value) {
            uavsPerWorld = Checks.atLeast("uavsPerWorld", value, 1);
            return this;
        }

        /** The least straight distance between a drawn start and goal; 0 means half the world's longer side. */
        public Builder leastApartMetres(double value) {
            leastApartMetres = Checks.notNegative("leastApartMetres", value);
            return this;
        }

        /** The Manhattan distance from the goal at which the UAV has arrived. */
        public Builder goalRadius(int value) {
            goalRadius = Checks.between("goalRadius", value, 0, 10_000);
            return this;
        }

        /** The most steps of a flight; 0 means its Manhattan distance plus twice the world's height. */
        public Builder stepLimit(int value) {
            stepLimit = Checks.atLeast("stepLimit", value, 0);
            return this;
        }

        /** The energy at the start. */
        public Builder battery(double value) {
            battery = Checks.positive("battery", value);
            return this;
        }

        /** The energy that a metre of flight takes, as does a step of staying put. */
        public Builder energyPerMetre(double value) {
            energyPerMetre = Checks.positive("energyPerMetre", value);
            return this;
        }

        /** What the agent is shown. */
        public Builder view(View value) {
            view = value;
            return this;
        }

        /** What the agent is paid. */
        public Builder rewards(NavigationReward value) {
            reward = value;
            return this;
        }

        /** How worlds get harder in {@link #buildForTraining}. */
        public Builder curriculum(Curriculum value) {
            curriculum = value;
            return this;
        }

        /** Whether to report {@code stretch}, a flight's length over the shortest. It costs a search each flight. */
        public Builder bound(boolean value) {
            bound = value;
            return this;
        }

        /** A new environment whose episodes depend on their seeds alone. */
        public Navigation build() {
            return new Navigation(this, false);
        }

        /** A new environment that follows the curriculum, and keeps each world for its UAVs whatever their seeds. */
        public Navigation buildForTraining() {
            return new Navigation(this, true);
        }

        /** Takes every value that the settings give, but for those of the world and the ends. */
        Builder read(Settings settings) {
            return uavsPerWorld(settings.integer("uavsPerWorld", uavsPerWorld))
                    .leastApartMetres(settings.number("leastApartMetres", leastApartMetres))
                    .goalRadius(settings.integer("goalRadius", goalRadius))
                    .stepLimit(settings.integer("stepLimit", stepLimit))
                    .battery(settings.number("battery", battery))
                    .energyPerMetre(settings.number("energyPerMetre", energyPerMetre))
                    .view(settings.choice("view", view))
                    .rewards(reward.read(settings.child("rewards")))
                    .curriculum(curriculum.read(settings.child("curriculum")))
                    .bound(settings.flag("bound", bound));
        }
    }
}
