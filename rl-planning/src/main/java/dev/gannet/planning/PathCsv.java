package dev.gannet.planning;

import dev.gannet.envs.maps.Point;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Writes {@code path.csv}: every point, in the map's own coordinates. */
final class PathCsv {
    private PathCsv() {}

    /** Sorties follow one another, and a point that repeats the last is left out. */
    static void write(Airspace airspace, List<Sortie> sorties, OutputStream sink) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(sink, StandardCharsets.UTF_8));
        text.write(airspace.hasHeights() ? "x,y,z\n" : "x,y\n");
        String last = "";
        for (Sortie sortie : sorties) {
            for (int i = 0; i < sortie.track().size(); i++) {
                String row = format(airspace, sortie.track().point(i));
                if (!row.equals(last)) {
                    text.append(row).append('\n');
                }
                last = row;
            }
        }
        text.flush();
    }

    static String format(Airspace airspace, Point point) {
        Point map = airspace.toMap(point);
        return number(map.x()) + "," + number(map.y()) + (airspace.hasHeights() ? "," + number(map.z()) : "");
    }

    /** Eight decimals at most, which in degrees is a millimetre, and no exponent. */
    static String number(double value) {
        if (Math.abs(value - Math.rint(value)) < 5e-9 || Math.abs(value) > 1e10) {
            return Long.toString(Math.round(value));
        }
        return BigDecimal.valueOf(Math.round(value * 1e8), 8)
                .stripTrailingZeros()
                .toPlainString();
    }

    static double rounded(double value) {
        return Math.rint(value * 1e8) / 1e8;
    }
}
