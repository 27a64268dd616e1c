package dev.gannet.experiments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The files that a map's reader opens beside the one that is named. */
final class MapCompanions {
    private MapCompanions() {}

    /** Those that exist. */
    static List<Path> of(Path map) throws IOException {
        return Stream.concat(image(map).stream(), projection(map).stream()).toList();
    }

    /** The image of a ROS map. */
    static Optional<Path> image(Path map) throws IOException {
        try {
            return map.toString().matches("(?i).*\\.ya?ml") && Yaml.read(map).get("image") instanceof String name
                    ? Optional.of(map.resolveSibling(name)).filter(Files::isRegularFile)
                    : Optional.empty();
        } catch (IllegalArgumentException notARosMap) {
            return Optional.empty();
        }
    }

    /** The coordinate system of an elevation grid. */
    private static Optional<Path> projection(Path map) {
        return Optional.of(map.resolveSibling(String.valueOf(map.getFileName()).replaceFirst("\\.[^.]*$", ".prj")))
                .filter(file -> !file.equals(map) && Files.isRegularFile(file));
    }
}
