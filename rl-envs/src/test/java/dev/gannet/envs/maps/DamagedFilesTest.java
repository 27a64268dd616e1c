package dev.gannet.envs.maps;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

class DamagedFilesTest {
    private static final String TELLING = "0123456789-.,e[]{}<>\"':& \n";

    private Map<String, byte[]> samples;
    private Path folder;

    @BeforeProperty
    void writeSamples() throws IOException {
        samples = new LinkedHashMap<>(Samples.all());
        samples.put("heights.tif", TerrainFilesTest.geoTiff(32_632, 1));
        folder = Files.createTempDirectory("maps");
        Samples.writeAll(folder);
    }

    @AfterProperty
    void removeSamples() throws IOException {
        for (String name : samples.keySet()) {
            Files.deleteIfExists(folder.resolve(name));
            Files.deleteIfExists(folder.resolve("damaged-" + name));
        }
        Files.delete(folder);
    }

    @Property(seed = "1", tries = 200, shrinking = ShrinkingMode.OFF)
    void aDamagedFileIsReadOrRefusedByName(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        for (Map.Entry<String, byte[]> sample : samples.entrySet()) {
            Path file = Files.write(folder.resolve("damaged-" + sample.getKey()), damage(sample.getValue(), random));
            try {
                assertThat(MapFiles.grid(file, MapOptions.DEFAULTS).freeCells()).isPositive();
            } catch (IOException e) {
                assertThat(e.getMessage())
                        .startsWith(file + ": ")
                        .doesNotEndWith(": null")
                        .doesNotContain("\n");
            }
        }
    }

    private static byte[] damage(byte[] valid, Random random) {
        byte[] bytes = valid.clone();
        for (int edits = 1 + random.nextInt(3); edits > 0 && bytes.length > 0; edits--) {
            int at = random.nextInt(bytes.length);
            int span = random.nextInt(Math.min(12, bytes.length - at)) + 1;
            switch (random.nextInt(6)) {
                case 0 -> bytes = Arrays.copyOf(bytes, at);
                case 1 -> bytes[at] = (byte) random.nextInt(256);
                case 2 -> bytes = join(bytes, at, at + span);
                case 3 -> bytes = join(bytes, at + span, at);
                default -> bytes[at] = (byte) TELLING.charAt(random.nextInt(TELLING.length()));
            }
        }
        return bytes;
    }

    /** The bytes before one place, then those from another. */
    private static byte[] join(byte[] bytes, int before, int from) {
        byte[] joined = Arrays.copyOf(bytes, before + bytes.length - from);
        System.arraycopy(bytes, from, joined, before, bytes.length - from);
        return joined;
    }
}
