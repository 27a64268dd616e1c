package dev.gannet.envs.maps;

import static dev.gannet.core.InputFiles.quoted;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import dev.gannet.core.Checks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.DoublePredicate;

/** ROS {@code map_server} maps. A pixel is free where {@code map_server} publishes an occupancy of 0, unless it has the grey of unknown space. */
final class RosFormat {
    /** What {@code map_saver} writes for unknown space. */
    private static final int UNKNOWN_GREY = 205;

    private RosFormat() {}

    static RasterMap read(Path file) throws IOException {
        JsonNode yaml = Documents.tree(file, new YAMLFactory());
        JsonNode name = Documents.member(yaml, "image");
        Checks.that(name.isTextual(), "a ROS map names its picture under the key 'image', but this file does not");
        double resolution = Checks.between("resolution", number(yaml, "resolution"), 1e-4, 1e6);
        JsonNode origin = Documents.member(yaml, "origin");
        Checks.that(
                origin.isArray() && origin.size() == 3,
                "origin must be [x, y, yaw], but is %s",
                origin.isMissingNode() ? "missing" : quoted(origin.toString()));
        Point corner = new Point(parse("origin", origin.path(0)), parse("origin", origin.path(1)));
        double yaw = parse("origin", origin.path(2));
        DoublePredicate free = freeShades(yaml);

        Path image = file.resolveSibling(name.asText());
        OccupancyGrid grid = MapFiles.naming(image, () -> ImageFormat.read(image, free));
        return new RasterMap(
                grid.withCellMetres(resolution), resolution, Frame.ofPose(corner, yaw, grid.height() * resolution));
    }

    private static DoublePredicate freeShades(JsonNode yaml) {
        String mode = Documents.member(yaml, "mode").asText("trinary").toLowerCase(Locale.ROOT);
        if (mode.equals("raw")) {
            return shade -> Math.round(shade) == 0;
        }
        Checks.that(
                mode.equals("trinary") || mode.equals("scale"),
                "mode must be trinary, scale or raw, but is %s",
                quoted(mode));
        String flag = Documents.member(yaml, "negate").asText("missing").toLowerCase(Locale.ROOT);
        boolean negate = flag.equals("1") || flag.equals("true");
        Checks.that(
                negate || flag.equals("0") || flag.equals("false"), "negate must be 0 or 1, but is %s", quoted(flag));
        double occupied = Checks.share("occupied_thresh", number(yaml, "occupied_thresh"));
        double free = Checks.share("free_thresh", number(yaml, "free_thresh"));
        Checks.that(free <= occupied, "free_thresh is %s, which is above occupied_thresh, %s", free, occupied);
        // In scale mode the shades between the thresholds become whole percents, so the first half percent is 0 too.
        double limit = mode.equals("scale") ? free + 0.005 * (occupied - free) : free;
        return shade -> {
            double lightness = negate ? 255 - shade : shade;
            // Nav2 saves maps with a free_thresh of 0.25, by which its own grey would be free.
            return (255 - lightness) / 255 < limit && Math.round(lightness) != UNKNOWN_GREY;
        };
    }

    private static double number(JsonNode yaml, String key) {
        JsonNode value = Documents.member(yaml, key);
        Checks.that(!value.isMissingNode(), "the key '%s' is missing", key);
        return parse(key, value);
    }

    private static double parse(String key, JsonNode value) {
        try {
            return Checks.between(key, Double.parseDouble(value.asText()), -1e9, 1e9);
        } catch (NumberFormatException e) {
            throw Checks.failure("%s must be a number with a decimal point, but is %s", key, quoted(value.asText()));
        }
    }
}
