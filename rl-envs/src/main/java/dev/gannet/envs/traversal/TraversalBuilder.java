package dev.gannet.envs.traversal;

import dev.gannet.core.Checks;
import dev.gannet.core.Seeds;
import dev.gannet.core.settings.Task;
import dev.gannet.envs.maps.OccupancyGrid;
import dev.gannet.envs.sensing.BitGrid;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sets up an {@link AuvTraversal}. Each value is checked at once, and values that must agree when it is built. */
public final class TraversalBuilder {
    static final int USUAL_OBSTACLES = 6;
    static final double USUAL_GAP_METRES = 3;
    static final double USUAL_STRIDE_METRES = 1.5;
    static final int USUAL_STRIDE_CELLS = 3;
    static final double USUAL_SONAR_METRES = 4;
    static final double USUAL_TARGET = 0.99;

    private static final int USUAL_STEP_LIMIT = 350;
    private static final int MOST_STEPS = 10_000_000;
    private static final int MOST_SIDE_CELLS = 2048;
    private static final int MOST_STRIDE_CELLS = 6;
    private static final int MOST_SONAR_CELLS = 24;

    private Scene scene = Scene.MIXED;
    private double sideMetres = Scenes.USUAL_SIDE_METRES;
    private int mostObstacles = USUAL_OBSTACLES;
    private double gapMetres = USUAL_GAP_METRES;
    private @Nullable OccupancyGrid map;
    private @Nullable Start startInMetres;
    private double strideMetres = USUAL_STRIDE_METRES;
    private double sonarMetres = USUAL_SONAR_METRES;
    private double currentMetres;
    private double gustMetres;
    private int stepLimit;
    private double targetCoverage = USUAL_TARGET;
    private boolean charted;
    private boolean masked = true;
    private int pooledSize;
    private int localSize;
    private TraversalRewards rewards = TraversalRewards.SHAPED;

    TraversalBuilder() {}

    /** The generated arena, unless a map is given. {@link Scene#MIXED} by default. */
    public TraversalBuilder scene(Scene value) {
        scene = value;
        return this;
    }

    /** The side of a generated arena; 50 m by default. */
    public TraversalBuilder sideMetres(double value) {
        sideMetres = Checks.between("sideMetres", value, 20, MOST_SIDE_CELLS * Scenes.CELL_METRES);
        return this;
    }

    /** A random scene has from 1 to this many obstacles, as far as they fit; 6 by default. */
    public TraversalBuilder mostObstacles(int value) {
        mostObstacles = Checks.between("mostObstacles", value, 1, 1000);
        return this;
    }

    /** The least gap between a random scene's obstacles, and between them and the edge; 3 m by default. */
    public TraversalBuilder gapMetres(double value) {
        gapMetres = Checks.between("gapMetres", value, 1, 100);
        return this;
    }

    /**
     * The user's own arena: the map's largest connected region. Coarse cells are split, to about three a stride. A stride may then be up to 6 cells, the sonar's range from 2 to 24 and a side up to 2,048.
     */
    public TraversalBuilder map(OccupancyGrid value) {
        Checks.that(value.freeCells() > 0, "the map has no free cell");
        map = value.largestRegion();
        return this;
    }

    /** Starts every episode in one pose, with its heading anticlockwise from east. Random by default. */
    public TraversalBuilder start(double eastMetres, double northMetres, double headingDegrees) {
        startInMetres = new Start(
                Checks.notNegative("the start's metres east", eastMetres),
                Checks.notNegative("the start's metres north", northMetres),
                Math.toRadians(Checks.between("the start's heading", headingDegrees, -360, 360)),
                0,
                0);
        return this;
    }

    /** The length of a move through the water; 1.5 m by default. */
    public TraversalBuilder strideMetres(double value) {
        strideMetres = Checks.positive("strideMetres", value);
        return this;
    }

    /** The sonar's range; 4 m by default. */
    public TraversalBuilder sonarMetres(double value) {
        sonarMetres = Checks.positive("sonarMetres", value);
        return this;
    }

    /** How far a steady current carries the AUV in each step. Its direction is drawn for each episode. */
    public TraversalBuilder currentMetres(double value) {
        currentMetres = Checks.notNegative("currentMetres", value);
        return this;
    }

    /** The most that a gust, drawn anew in each step, carries the AUV along each axis. */
    public TraversalBuilder gustMetres(double value) {
        gustMetres = Checks.notNegative("gustMetres", value);
        return this;
    }

    /** The steps in an episode. By default 350, or more in proportion if the arena is larger or the sonar or the stride shorter than usual. On a map, whose walls may force long ways round, that is doubled. */
    public TraversalBuilder stepLimit(int value) {
        stepLimit = Checks.between("stepLimit", value, 1, MOST_STEPS);
        return this;
    }

    /** The share of the water that ends an episode in success; 0.99 by default. */
    public TraversalBuilder targetCoverage(double value) {
        targetCoverage = Checks.share("targetCoverage", Checks.positive("targetCoverage", value));
        return this;
    }

    /** Whether the AUV knows the obstacles from the start. By default it knows only those its sonar has shown. */
    public TraversalBuilder charted(boolean value) {
        charted = value;
        return this;
    }

    /** Whether turns that must end on a known obstacle are illegal, as they are by default. */
    public TraversalBuilder masked(boolean value) {
        masked = value;
        return this;
    }

    /**
     * Observes maps, as the paper does, in place of features.
     *
     * @param pooled the side that the whole chart is pooled to
     * @param local the side, in cells, of the map centred on the AUV; 0 for none
     */
    public TraversalBuilder observeMaps(int pooled, int local) {
        pooledSize = Checks.between("pooledSize", pooled, 1, 256);
        localSize = Checks.between("localSize", local, 0, 256);
        return this;
    }

    /** What a step earns; {@link TraversalRewards#SHAPED} by default. */
    public TraversalBuilder rewards(TraversalRewards value) {
        rewards = value;
        return this;
    }

    /** One environment. */
    public AuvTraversal build() {
        return new AuvTraversal(setup());
    }

    /** A source of environments that share their tables of rays, with the baseline and the paper's figures. */
    public Task<AuvTraversal> task() {
        Setup setup = setup();
        boolean papersArena = map == null
                && sideMetres == Scenes.USUAL_SIDE_METRES
                && sonarMetres == USUAL_SONAR_METRES
                && currentMetres + gustMetres == 0;
        return new TraversalTask(setup, TraversalTask.paperRows(papersArena ? scene : Scene.RANDOM));
    }

    private Setup setup() {
        int split =
                map == null ? 1 : (int) Math.max(1, Math.rint(USUAL_STRIDE_CELLS * map.cellMetres() / strideMetres));
        double cell = map == null ? Scenes.CELL_METRES : map.cellMetres() / split;
        Checks.between("strideMetres, with cells of " + cell + " m,", strideMetres, cell, MOST_STRIDE_CELLS * cell);
        Checks.between("sonarMetres, with cells of " + cell + " m,", sonarMetres, 2 * cell, MOST_SONAR_CELLS * cell);
        Checks.that(
                currentMetres + gustMetres < strideMetres,
                "currentMetres and gustMetres together must be less than strideMetres, %s, but are %s",
                strideMetres,
                currentMetres + gustMetres);
        Vehicle vehicle = new Vehicle(strideMetres / cell, sonarMetres / cell, gustMetres / cell);
        Arenas arenas = map == null ? new Scenes(scene, sideMetres, mostObstacles, gapMetres) : only(map, split);
        BitGrid sample = arenas.draw(Seeds.random(0));
        Setup setup = new Setup(
                arenas,
                cell,
                vehicle,
                currentMetres / cell,
                fixedStart(sample, cell),
                stepLimit > 0 ? stepLimit : usualStepLimit(sample.width() * sample.height() * cell * cell),
                targetCoverage,
                charted,
                masked,
                observers(sample.width(), sample.height(), vehicle),
                rewards);
        // An arena with no room to start in is refused now, and not at the first reset.
        setup.drawStart(sample, Seeds.random(0));
        return setup;
    }

    private int usualStepLimit(double squareMetres) {
        double work = squareMetres
                / Math.pow(Scenes.USUAL_SIDE_METRES, 2)
                * (USUAL_SONAR_METRES / sonarMetres)
                * (USUAL_STRIDE_METRES / strideMetres);
        return (int) Math.min(MOST_STEPS, Math.rint(USUAL_STEP_LIMIT * Math.max(1, map == null ? work : 2 * work)));
    }

    private static Arenas only(OccupancyGrid map, int split) {
        Checks.that(
                (long) Math.max(map.width(), map.height()) * split <= MOST_SIDE_CELLS,
                "the map is %.0f by %.0f m, but a side can be at most %d cells of %.3g m: check its scale, or lengthen strideMetres and sonarMetres",
                map.width() * map.cellMetres(),
                map.height() * map.cellMetres(),
                MOST_SIDE_CELLS,
                map.cellMetres() / split);
        BitGrid open = BitGrid.of(
                map.width() * split, map.height() * split, (x, y) -> map.free(x / split, map.height() - 1 - y / split));
        return random -> open;
    }

    private @Nullable Start fixedStart(BitGrid open, double cell) {
        Start given = startInMetres;
        if (given == null) {
            return null;
        }
        Checks.that(
                map != null || (scene != Scene.RANDOM && scene != Scene.MIXED),
                "a start needs a map or a fixed scene, or an obstacle could lie on it");
        Checks.that(
                open.has((int) (given.x() / cell), (int) (given.y() / cell)),
                "the start, %s m east and %s m north, is not in the arena's open water",
                given.x(),
                given.y());
        return new Start(given.x() / cell, given.y() / cell, given.heading(), 0, 0);
    }

    private Supplier<Observer> observers(int width, int height, Vehicle vehicle) {
        if (pooledSize == 0) {
            return () -> new FeatureObserver(width, height, vehicle);
        }
        int pooled = Checks.between("pooledSize", pooledSize, 1, Math.min(width, height));
        int local = localSize;
        return () -> new MapObserver(width, height, pooled, local);
    }
}
