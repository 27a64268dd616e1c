package dev.gannet.planning;

import dev.gannet.core.settings.Names;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A checked mission, with how it was found and how good it is. */
public final class Plan {
    private final Enum<?> method;
    private final Mission mission;
    private final double length;
    private final Optional<Coverage> coverage;
    private final List<String> notes;
    private final Supplier<BufferedImage> picture;

    Plan(
            Enum<?> method,
            Mission mission,
            double length,
            Optional<Coverage> coverage,
            List<String> notes,
            Supplier<BufferedImage> picture) {
        this.method = method;
        this.mission = mission;
        this.length = PathCsv.rounded(length);
        this.coverage = coverage;
        this.notes = List.copyOf(notes);
        this.picture = picture;
    }

    /** The name of the method that made it. */
    public String method() {
        return Names.of(method);
    }

    /** The sorties. */
    public Mission mission() {
        return mission;
    }

    /**
     * The length of all sorties, or of a route between its two ends. It is in metres on ROS maps and polygons, and
     * otherwise in the file's own cells.
     */
    public double length() {
        return length;
    }

    /** How much it covers; empty for a route. */
    public Optional<Coverage> coverage() {
        return coverage;
    }

    /** What the user should know about how the map was read and the plan was made. */
    public List<String> notes() {
        return notes;
    }

    /** Draws the map and the path. */
    public BufferedImage picture() {
        return picture.get();
    }

    /** Writes the files of {@link Mission#write} and {@code path.png}, and returns their paths. */
    public List<Path> write(Path folder) throws IOException {
        return mission.files().picture(picture()).write(folder);
    }
}
