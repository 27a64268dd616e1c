package dev.gannet.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gannet.core.Seeds;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class GifTest {
    @Test
    void theFramesLaidOverEachOtherAreThePictures() throws IOException {
        UniformRandomProvider random = Seeds.random(1);
        BufferedImage picture = new BufferedImage(40, 30, BufferedImage.TYPE_INT_RGB);
        List<int[]> expected = new ArrayList<>();
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (Gif gif = new Gif()) {
            for (int changes : new int[] {200, 0, 1, 250}) {
                for (int change = 0; change < changes; change++) {
                    picture.setRGB(random.nextInt(40), random.nextInt(30), random.nextInt());
                }
                gif.add(picture);
                expected.add(pixels(picture));
            }
            reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(gif.finish())));
        }

        BufferedImage screen = new BufferedImage(40, 30, BufferedImage.TYPE_INT_RGB);
        assertThat(reader.getNumImages(true)).isEqualTo(4);
        for (int frame = 0; frame < 4; frame++) {
            screen.createGraphics().drawImage(reader.read(frame), 0, 0, null);
            assertThat(pixels(screen)).isEqualTo(expected.get(frame));
        }
    }

    @Test
    void framesAreDroppedToKeepABusyFilmSmall() throws IOException {
        UniformRandomProvider random = Seeds.random(1);
        BufferedImage noise = new BufferedImage(400, 400, BufferedImage.TYPE_BYTE_GRAY);
        try (Gif gif = new Gif()) {
            for (int frame = 0; frame < 20; frame++) {
                random.nextBytes(((DataBufferByte) noise.getRaster().getDataBuffer()).getData());
                gif.add(noise);
            }
            // All 20 frames would take over 3 MB.
            assertThat(gif.finish().length).isBetween(400_000, 1_100_000);
        }
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, 40, 30, null, 0, 40);
    }
}
