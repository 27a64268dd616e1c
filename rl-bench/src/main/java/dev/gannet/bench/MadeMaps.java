package dev.gannet.bench;

import dev.gannet.core.Seeds;
import dev.gannet.envs.maps.OccupancyGrid;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.StringJoiner;
import javax.imageio.ImageIO;
import org.apache.commons.rng.UniformRandomProvider;

/** Generated maps, and temporary files that hold them. */
final class MadeMaps {
    private MadeMaps() {}

    /** Round and square buildings of random sizes, one to each plot of 16 by 16 cells. The border is free. */
    static OccupancyGrid town(int side) {
        UniformRandomProvider random = Seeds.random(1);
        int plots = side / 16 + 1;
        int[] radii = random.ints((long) plots * plots, 2, 8).toArray();
        return OccupancyGrid.of(side, side, (x, y) -> {
            int radius = radii[y / 16 * plots + x / 16];
            int dx = Math.abs(x % 16 - 8);
            int dy = Math.abs(y % 16 - 8);
            return radius % 2 == 0 ? Math.max(dx, dy) < radius : Math.hypot(dx, dy) < radius;
        });
    }

    /** The town in a file of the kind that the extension names, or for GeoJSON the field. */
    static Path file(String extension, int side) throws IOException {
        Path file = Files.createTempFile("gannet", "." + extension);
        file.toFile().deleteOnExit();
        OccupancyGrid town = town(side);
        switch (extension) {
            case "map" ->
                Files.writeString(
                        file,
                        "type octile\nheight " + side + "\nwidth " + side + "\nmap\n"
                                + town.toString().replace('#', '@'));
            case "asc" ->
                Files.writeString(
                        file,
                        "ncols " + side + "\nnrows " + side + "\nxllcorner 0\nyllcorner 0\ncellsize 5\n"
                                + town.toString().replace(".", "412.5 ").replace("#", "450.25 "));
            case "geojson" -> Files.writeString(file, field(side));
            default -> {
                BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_BYTE_GRAY);
                for (int cell = 0; cell < side * side; cell++) {
                    image.getRaster()
                            .setSample(cell % side, cell / side, 0, town.free(cell % side, cell / side) ? 254 : 0);
                }
                ImageIO.write(image, extension.equals("pgm") ? "pnm" : extension, file.toFile());
            }
        }
        return file;
    }

    /** A wavy field on the equator, about 4 m across for each of {@code side}, with a round hole for each 128. */
    private static String field(int side) {
        double radius = side * 2e-5;
        StringJoiner rings = new StringJoiner(",", "{\"type\":\"Polygon\",\"coordinates\":[", "]}");
        rings.add(ring(0, 0, radius, side));
        for (int hole = 0, holes = side / 128; hole < holes; hole++) {
            double angle = 2 * Math.PI * hole / holes;
            rings.add(ring(radius / 2 * Math.cos(angle), radius / 2 * Math.sin(angle), 6e-4, 32));
        }
        return rings.toString();
    }

    private static String ring(double east, double north, double radius, int corners) {
        StringJoiner ring = new StringJoiner(",", "[", "]");
        for (int corner = 0; corner <= corners; corner++) {
            double angle = 2 * Math.PI * (corner % corners) / corners;
            double reach = radius * (1 + 0.1 * Math.sin(5 * angle));
            ring.add(String.format(
                    Locale.ROOT, "[%.7f,%.7f]", east + reach * Math.cos(angle), north + reach * Math.sin(angle)));
        }
        return ring.toString();
    }
}
