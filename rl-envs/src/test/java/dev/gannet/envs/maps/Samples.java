package dev.gannet.envs.maps;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;

/** A small valid file of each kind. */
final class Samples {
    static final String GRID = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
    static final String VOXELS = "voxel 3 2 2\n0 0 0\n2 1 1\n";
    static final String ELEVATION =
            "ncols 3\nnrows 2\nxllcorner 8\nyllcorner 60\ncellsize 0.001\nNODATA_value 0\n100 200.5 0\n150 120 300\n";
    static final String PICTURE = "P2\n# a comment\n3 2\n255\n254 205 0\n0 254 254\n";
    static final String ROS =
            "image: ascii.pgm\nresolution: 0.5\norigin: [1, 2, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";
    static final String GEOJSON =
            collection(feature("field", ring(0, 0, 10) + "," + ring(1, 1, 2)), feature("mast", ring(5, 5, 1)));
    static final String KML = """
            <?xml version="1.0" encoding="UTF-8"?>
            <kml xmlns="http://www.opengis.net/kml/2.2"><Document><name>farm</name>
            <Placemark><name>field</name><Polygon>
            <outerBoundaryIs><LinearRing><coordinates>
              8.000,47.000,0 8.010,47.000,0 8.010,47.010,0 8.000,47.010,0 8.000,47.000,0
            </coordinates></LinearRing></outerBoundaryIs>
            <innerBoundaryIs><LinearRing><coordinates>
              8.001,47.001 8.003,47.001 8.003,47.003 8.001,47.003 8.001,47.001
            </coordinates></LinearRing></innerBoundaryIs></Polygon></Placemark>
            <Placemark><LineString><coordinates>
              8.005, 47.005 8.006, 47.005 8.006, 47.006 8.005, 47.006 8.005, 47.005
            </coordinates></LineString><name><![CDATA[mast]]></name></Placemark>
            </Document></kml>
            """;

    private Samples() {}

    /** A square, in thousandths of a degree from 47 N, 8 E. */
    static String ring(int x, int y, int side) {
        return "[" + String.join(",", at(x, y), at(x + side, y), at(x + side, y + side), at(x, y + side), at(x, y))
                + "]";
    }

    static String at(int x, int y) {
        return "[" + (8000 + x) / 1000.0 + "," + (47_000 + y) / 1000.0 + "]";
    }

    static String feature(String name, String rings) {
        return "{\"type\":\"Feature\",\"properties\":{\"name\":\"" + name
                + "\"},\n\"geometry\":{\"type\":\"Polygon\",\"coordinates\":[" + rings + "]}}";
    }

    static String collection(String... features) {
        return "{\"type\":\"FeatureCollection\",\"features\":[\n" + String.join(",\n", features) + "]}\n";
    }

    static Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put("a.map", GRID);
        texts.put("a.3dmap", VOXELS);
        texts.put("a.asc", ELEVATION);
        texts.put("ascii.pgm", PICTURE);
        texts.put("a.yaml", ROS);
        texts.put("a.geojson", GEOJSON);
        texts.put("a.kml", KML);
        return texts;
    }

    static Map<String, byte[]> all() throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        texts().forEach((name, text) -> files.put(name, text.getBytes(StandardCharsets.UTF_8)));
        files.put("binary.pgm", "P5\n3 2\n255\n\u00fe\u00cd\0\0\u00fe\u00fe".getBytes(StandardCharsets.ISO_8859_1));
        for (String format : new String[] {"png", "bmp", "gif", "jpg", "tif"}) {
            files.put("a." + format, image(BufferedImage.TYPE_3BYTE_BGR, format));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            ZipEntry entry = new ZipEntry("doc.kml");
            entry.setTime(0);
            zip.putNextEntry(entry);
            zip.write(files.get("a.kml"));
        }
        files.put("a.kmz", bytes.toByteArray());
        return files;
    }

    /** White, black, white. */
    static byte[] image(int type, String format) throws IOException {
        BufferedImage image = new BufferedImage(3, 1, type);
        image.setRGB(0, 0, 3, 1, new int[] {-1, 0xFF000000, -1}, 0, 3);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }

    static void writeAll(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> file : all().entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
    }
}
