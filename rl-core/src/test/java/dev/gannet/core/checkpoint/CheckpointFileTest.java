package dev.gannet.core.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gannet.core.Stateful;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointFileTest {
    @TempDir
    Path folder;

    @Test
    void restoresWhatWasSaved() throws IOException {
        Path file = folder.resolve("c");
        Numbers saved = new Numbers(40_000, 7);
        CheckpointFile.save(saved, file);

        Numbers restored = new Numbers(40_000, 0);
        CheckpointFile.restore(restored, file);

        assertThat(restored.count).isEqualTo(7);
        assertThat(restored.values).isEqualTo(saved.values);
    }

    @Test
    void refusesEveryFlippedByteAndEveryCutBeforeChangingAnything() throws IOException {
        Path file = folder.resolve("c");
        CheckpointFile.save(new Numbers(3, 7), file);
        byte[] whole = Files.readAllBytes(file);
        for (int index = 0; index < whole.length; index++) {
            byte[] flipped = whole.clone();
            flipped[index] ^= 4;
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, index))) {
                Files.write(file, damaged);
                Numbers target = new Numbers(3, 0);
                assertThatThrownBy(() -> CheckpointFile.restore(target, file))
                        .isInstanceOf(IOException.class)
                        .hasMessageStartingWith(file.toString());
                assertThat(target.count).isZero();
            }
        }
    }

    @Test
    void namesANewerFormat() throws IOException {
        Path file = folder.resolve("c");
        CheckpointFile.save(new Numbers(3, 7), file);
        byte[] bytes = Files.readAllBytes(file);
        bytes[11] = 3;
        Files.write(file, bytes);

        assertThatThrownBy(() -> CheckpointFile.restore(new Numbers(3, 0), file))
                .hasMessageContainingAll("format 3", "newer release");
    }

    @Test
    void refusesAStateOfAnotherShape() throws IOException {
        Path file = folder.resolve("c");
        CheckpointFile.save(new Numbers(3, 7), file);
        Stateful shorter = archive -> archive.value(0L);
        Stateful longer = archive -> {
            new Numbers(3, 0).persist(archive);
            archive.value(0L);
        };

        for (Stateful other : List.of(new Numbers(4, 0), shorter, longer)) {
            assertThatThrownBy(() -> CheckpointFile.restore(other, file))
                    .isInstanceOf(IOException.class)
                    .hasMessageContaining("does not fit");
        }
    }
}
