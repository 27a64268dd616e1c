package dev.gannet.envs.homing;

import dev.gannet.core.Checks;
import dev.gannet.core.Environment;
import dev.gannet.core.Observation;
import dev.gannet.core.Part;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import dev.gannet.core.settings.Settings;
import dev.gannet.envs.drawing.Palette;
import dev.gannet.envs.drawing.Picture;
import dev.gannet.envs.drawing.Trail;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.jspecify.annotations.Nullable;

/**
 * A UAV at a fixed height looks for a sensor by the received signal strength (RSS) in eight directions. Action 0 flies
 * one step east, and each next action points 45 degrees further anticlockwise. A step that would leave the square
 * stops at its edge.
 *
 * <pre>{@code
 * RssHoming flight = RssHoming.builder().start(0, 0).sensor(68, 78).build();
 * Episode.play(flight, Baseline.of(policy), seed);
 * Trail flown = flight.trail();
 * }</pre>
 */
public final class RssHoming implements Environment {
    private static final double USUAL_LEVEL_DB = -85;
    private static final double USUAL_SPREAD_DB = 15;

    /** Beyond this many steps from arriving, the exact range no longer bears on the next move. */
    private static final double NEAR_STEPS = 3;

    /** What the agent is shown. */
    public enum View {
        /** What each move would gain on an estimate of the sensor's place, filtered from all readings so far. */
        ESTIMATE(Part.floats("estimate", 2 * Compass.DIRECTIONS + 2)),
        /** The eight latest readings, as in the paper. */
        READINGS(Part.floats("readings", Compass.DIRECTIONS)),
        /** Which of the latest readings is strongest and which comes second: few enough states for a table. */
        RANKING(Part.bits("ranking", 2 * Compass.DIRECTIONS));

        @SuppressWarnings("ImmutableEnumChecker") // Spec is a record over copied lists.
        private final Spec spec;

        View(Part part) {
            this.spec = Spec.of(Compass.DIRECTIONS, part);
        }
    }

    private record Place(double x, double y) {}

    private final double sideMetres;
    private final double stepMetres;
    private final double successMetres;
    private final int stepLimit;
    private final double fadingDb;
    private final double beamDegrees;
    private final View view;
    private final HomingReward reward;
    private final @Nullable Place givenStart;
    private final @Nullable Place givenSensor;
    private final SensorEstimate estimate;
    private final double[] readingsDb = new double[Compass.DIRECTIONS];
    private final Trail trail = new Trail();
    private ContinuousSampler fading = () -> 0;
    private Place sensor = new Place(0, 0);
    private double x;
    private double y;
    private double metres;
    private double strongestMeanDb;

    private RssHoming(Builder builder) {
        sideMetres = builder.sideMetres;
        stepMetres = builder.stepMetres;
        successMetres = builder.successMetres;
        stepLimit = builder.stepLimit;
        fadingDb = builder.fadingDb;
        beamDegrees = builder.beamDegrees;
        view = builder.view;
        reward = builder.reward;
        Checks.that(
                successMetres <= sideMetres / 4,
                "successMetres must be at most a quarter of sideMetres (%s), but is %s",
                sideMetres,
                successMetres);
        givenStart = inSquare("start", builder.start);
        givenSensor = inSquare("sensor", builder.sensor);
        estimate = new SensorEstimate(beamDegrees);
    }

    /** A builder that starts from the standard task: 5 m steps in a 100 m square, with 4 dB of fading. */
    public static Builder builder() {
        return new Builder();
    }

    /** The standard task. */
    public static RssHoming standard() {
        return builder().build();
    }

    @Override
    public Spec spec() {
        return view.spec;
    }

    @Override
    public long maxEpisodeSteps() {
        return stepLimit;
    }

    @Override
    public Observation reset(long seed) {
        UniformRandomProvider random = Seeds.random(seed);
        boolean bothGiven = givenStart != null && givenSensor != null;
        do {
            Place start = givenStart != null ? givenStart : anywhere(random);
            sensor = givenSensor != null ? givenSensor : anywhere(random);
            x = start.x;
            y = start.y;
        } while (arrived() && !bothGiven);
        fading = ZigguratSampler.NormalizedGaussian.of(random);
        metres = 0;
        trail.clear();
        estimate.clear();
        return listen();
    }

    @Override
    public Step step(int action) {
        Checks.between("the action", action, 0, Compass.DIRECTIONS - 1);
        double remainedSteps = stepsToArrive(distanceMetres());
        double previousDb = strongestMeanDb;
        // A UAV that was placed beside its sensor has nowhere to fly.
        if (!arrived()) {
            double nextX = xAfter(action);
            double nextY = yAfter(action);
            metres += length(nextX - x, nextY - y);
            x = nextX;
            y = nextY;
        }
        Observation observation = listen();
        boolean arrived = arrived();
        double earned =
                reward.of(strongestMeanDb > previousDb, remainedSteps - stepsToArrive(distanceMetres()), arrived);
        return new Step(observation, earned, arrived, !arrived && trail.size() > stepLimit);
    }

    /** {@code success} and the {@code metres} flown. */
    @Override
    public Map<String, Double> metrics() {
        return Map.of("success", arrived() ? 1.0 : 0.0, "metres", metres);
    }

    /** Whether the UAV is near enough to the sensor. If both were placed that near, the first step ends the episode. */
    public boolean arrived() {
        return distanceMetres() < successMetres;
    }

    /** Every place of this episode, from the start on, in metres. The next reset clears it. */
    public Trail trail() {
        return trail;
    }

    /** The flight so far, the sensor with its radius of success, and the signal's strength as shading. */
    public BufferedImage draw() {
        int cells = 200;
        double cellMetres = sideMetres / cells;
        double nearDb = Radio.levelDb(successMetres);
        double spanDb = nearDb - Radio.levelDb(sideMetres);
        return Picture.yUp(sideMetres, sideMetres)
                .cells(cells, cells, (column, row) -> {
                    double away = length((column + 0.5) * cellMetres - sensor.x, (row + 0.5) * cellMetres - sensor.y);
                    double strength = Math.min(1, 1 - (nearDb - Radio.levelDb(away)) / spanDb);
                    return Palette.blend(Palette.FREE, Palette.GOAL, Math.ceil(8 * strength) / 24);
                })
                .outline(
                        new Ellipse2D.Double(
                                sensor.x - successMetres,
                                sensor.y - successMetres,
                                2 * successMetres,
                                2 * successMetres),
                        Palette.GOAL,
                        2)
                .dot(sensor.x, sensor.y, 5, Palette.OBSTACLE)
                .path(trail)
                .frame()
                .image();
    }

    /** The latest readings. Not a copy. */
    double[] readingsDb() {
        return readingsDb;
    }

    double x() {
        return x;
    }

    double y() {
        return y;
    }

    double sensorX() {
        return sensor.x;
    }

    double sensorY() {
        return sensor.y;
    }

    double beamDegrees() {
        return beamDegrees;
    }

    /** How far from a place a move would leave the UAV. */
    double metresAfter(int action, double placeX, double placeY) {
        return length(placeX - xAfter(action), placeY - yAfter(action));
    }

    private double xAfter(int action) {
        return Math.max(0, Math.min(sideMetres, x + stepMetres * Compass.east(action)));
    }

    private double yAfter(int action) {
        return Math.max(0, Math.min(sideMetres, y + stepMetres * Compass.north(action)));
    }

    private double distanceMetres() {
        return length(sensor.x - x, sensor.y - y);
    }

    private double stepsToArrive(double distanceMetres) {
        return Math.max(0, distanceMetres - successMetres) / stepMetres;
    }

    private Observation listen() {
        trail.add(x, y);
        double levelDb = Radio.levelDb(distanceMetres());
        double bearingDegrees = Math.toDegrees(Math.atan2(sensor.y - y, sensor.x - x));
        strongestMeanDb = Double.NEGATIVE_INFINITY;
        for (int direction = 0; direction < Compass.DIRECTIONS; direction++) {
            double meanDb = levelDb + Radio.gainDb(direction, bearingDegrees, beamDegrees);
            strongestMeanDb = Math.max(strongestMeanDb, meanDb);
            readingsDb[direction] = meanDb + fadingDb * fading.sample();
        }
        float[] values = new float[view.spec.size()];
        switch (view) {
            case ESTIMATE -> showEstimate(values);
            case READINGS -> showReadings(values);
            case RANKING -> showRanking(values);
        }
        return Observation.of(values);
    }

    private void showEstimate(float[] values) {
        estimate.add(x, y, readingsDb);
        double guessX = estimate.x();
        double guessY = estimate.y();
        double range = length(guessX - x, guessY - y);
        for (int action = 0; action < Compass.DIRECTIONS; action++) {
            double after = metresAfter(action, guessX, guessY);
            values[action] = (float) ((range - after) / stepMetres);
            values[Compass.DIRECTIONS + action] = (float) (1 - Math.min(1, stepsToArrive(after) / NEAR_STEPS));
        }
        values[2 * Compass.DIRECTIONS] = (float) (successMetres / Math.max(range, successMetres));
        values[2 * Compass.DIRECTIONS + 1] = 1f / estimate.fixes();
    }

    private void showReadings(float[] values) {
        for (int direction = 0; direction < Compass.DIRECTIONS; direction++) {
            values[direction] = (float) ((readingsDb[direction] - USUAL_LEVEL_DB) / USUAL_SPREAD_DB);
        }
    }

    private void showRanking(float[] values) {
        int strongest = Compass.best(readingsDb, -1);
        values[strongest] = 1;
        values[Compass.DIRECTIONS + Compass.best(readingsDb, strongest)] = 1;
    }

    private Place anywhere(UniformRandomProvider random) {
        return new Place(random.nextDouble(sideMetres), random.nextDouble(sideMetres));
    }

    private @Nullable Place inSquare(String name, @Nullable Place place) {
        if (place != null) {
            Checks.between("the x of " + name, place.x, 0, sideMetres);
            Checks.between("the y of " + name, place.y, 0, sideMetres);
        }
        return place;
    }

    private static double length(double east, double north) {
        return Math.sqrt(east * east + north * north);
    }

    /** Collects the settings. It can build any number of environments. */
    public static final class Builder {
        private double sideMetres = 100;
        private double stepMetres = 5;
        private double successMetres = 7;
        private int stepLimit = 200;
        private double fadingDb = 4;
        private double beamDegrees = 70;
        private View view = View.ESTIMATE;
        private HomingReward reward = HomingReward.FEWEST_STEPS;
        private @Nullable Place start;
        private @Nullable Place sensor;

        private Builder() {}

        /** The side of the square, whose corner is (0, 0). */
        public Builder sideMetres(double value) {
            sideMetres = Checks.between("sideMetres", value, 1, 1e6);
            return this;
        }

        /** The length of a step, in every direction. */
        public Builder stepMetres(double value) {
            stepMetres = Checks.positive("stepMetres", value);
            return this;
        }

        /** The sensor is found once it is nearer than this. */
        public Builder successMetres(double value) {
            successMetres = Checks.positive("successMetres", value);
            return this;
        }

        /** The episode is cut short after this many steps. */
        public Builder stepLimit(int value) {
            stepLimit = Checks.atLeast("stepLimit", value, 1);
            return this;
        }

        /** The standard deviation of the Gaussian fading on each reading. */
        public Builder fadingDb(double value) {
            fadingDb = Checks.between("fadingDb", value, 0, 40);
            return this;
        }

        /** The antenna's beam width between its 3 dB points. */
        public Builder beamDegrees(double value) {
            beamDegrees = Checks.between("beamDegrees", value, 10, 360);
            return this;
        }

        /** What the agent is shown. */
        public Builder view(View value) {
            view = value;
            return this;
        }

        /** What the agent is paid. */
        public Builder rewards(HomingReward value) {
            reward = value;
            return this;
        }

        /** Starts every episode here, in metres, and not at random. */
        public Builder start(double x, double y) {
            start = new Place(x, y);
            return this;
        }

        /** Puts the sensor here in every episode, in metres, and not at random. */
        public Builder sensor(double x, double y) {
            sensor = new Place(x, y);
            return this;
        }

        /** A new environment. */
        public RssHoming build() {
            return new RssHoming(this);
        }

        /** Takes every value that the settings give. */
        Builder read(Settings settings) {
            return sideMetres(settings.number("sideMetres", sideMetres))
                    .stepMetres(settings.number("stepMetres", stepMetres))
                    .successMetres(settings.number("successMetres", successMetres))
                    .stepLimit(settings.integer("stepLimit", stepLimit))
                    .fadingDb(settings.number("fadingDb", fadingDb))
                    .beamDegrees(settings.number("beamDegrees", beamDegrees))
                    .view(settings.choice("view", view))
                    .rewards(reward.read(settings.child("rewards")));
        }
    }
}
