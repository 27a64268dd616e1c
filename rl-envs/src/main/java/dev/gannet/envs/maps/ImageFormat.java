package dev.gannet.envs.maps;

import static dev.gannet.core.InputFiles.quoted;

import dev.gannet.core.Checks;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.DoublePredicate;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** Maps drawn as pictures. Reads the stored samples, since {@code getRGB} would apply a gamma to greys. */
final class ImageFormat {
    /** ROS's usual threshold: 206 and lighter is free, so the grey 205 that stands for unknown is not. */
    private static final double FREE_BELOW_DARKNESS = 0.196;

    private ImageFormat() {}

    static OccupancyGrid read(Path file) throws IOException {
        return read(file, shade -> (255 - shade) / 255 < FREE_BELOW_DARKNESS);
    }

    /** A pixel is free if it is opaque and the mean of its colours, from 0 to 255, passes the test. */
    static OccupancyGrid read(Path file, DoublePredicate free) throws IOException {
        BufferedImage image = decode(file);
        Raster raster = image.getRaster();
        ColorModel model = image.getColorModel();
        int bands = raster.getNumBands();
        int colours = Math.min(bands, model.getNumColorComponents());
        Checks.that(colours <= 3, "the image is CMYK: save it as grey or RGB");
        double[] full = new double[bands];
        for (int band = 0; band < bands; band++) {
            full[band] = Math.pow(2, raster.getSampleModel().getSampleSize(band)) - 1;
        }
        int[] row = new int[image.getWidth() * bands];
        return OccupancyGrid.of(image.getWidth(), image.getHeight(), (x, y) -> {
            if (x == 0) {
                raster.getPixels(0, y, image.getWidth(), 1, row);
            }
            if (model instanceof IndexColorModel palette) {
                int index = row[x * bands];
                double shade = (palette.getRed(index) + palette.getGreen(index) + palette.getBlue(index)) / 3.0;
                return palette.getAlpha(index) < 255 || !free.test(shade);
            }
            double sum = 0;
            for (int band = 0; band < colours; band++) {
                sum += row[x * bands + band] * 255.0 / full[band];
            }
            return (bands > colours && row[x * bands + colours] < full[colours]) || !free.test(sum / colours);
        });
    }

    private static BufferedImage decode(Path file) throws IOException {
        try (ImageInputStream input = new FileImageInputStream(file.toFile())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            Checks.that(readers.hasNext(), "this is not a PNG, PGM, BMP, GIF, JPEG or TIFF image");
            ImageReader reader = readers.next();
            try {
                reader.setInput(input, true, true);
                // A decoder only warns of a cut-off JPEG, and fills the rest in.
                List<String> warnings = new ArrayList<>();
                reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
                MapLimits.checkCells(decoding(() -> reader.getWidth(0)), decoding(() -> reader.getHeight(0)));
                BufferedImage image = decoding(() -> reader.read(0));
                Checks.that(warnings.isEmpty(), "the image is damaged: %s", String.join("; ", warnings));
                Checks.that(
                        !reader.getFormatName().equalsIgnoreCase("tif")
                                || image.getSampleModel().getSampleSize(0) <= 8,
                        "a TIFF of more than 8 bits may hold heights, not shades: save it as a GeoTIFF, with its position");
                return image;
            } finally {
                reader.dispose();
            }
        }
    }

    private interface Decoding<T> {
        T run() throws IOException;
    }

    /** Decoders throw all kinds of exceptions at damaged files. */
    private static <T> T decoding(Decoding<T> step) {
        try {
            return step.run();
        } catch (IOException | RuntimeException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new IllegalArgumentException(
                    cause instanceof EOFException || cause.getMessage() == null
                            ? "the image is cut off or damaged"
                            : "the image is cut off or damaged: " + quoted(cause.getMessage()),
                    e);
        }
    }
}
