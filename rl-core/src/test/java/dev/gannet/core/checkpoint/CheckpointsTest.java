package dev.gannet.core.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointsTest {
    @TempDir
    Path folder;

    @Test
    void theLastGoodCheckpointSurvivesAFullDisk() throws IOException {
        Numbers state = new Numbers(3, 1);
        try (Checkpoints checkpoints = Checkpoints.open(folder, state).every(Duration.ZERO, 1)) {
            assertThat(checkpoints.resume()).isFalse();
            assertThat(checkpoints.shouldStop()).isFalse();
            state.count = 2;
            state.diskFull = true;
            assertThat(checkpoints.shouldStop()).isFalse();
        }

        assertThat(savedCount()).isEqualTo(1);
    }

    @Test
    void savesOnlyWhenDueAndAtTheTimeLimit() throws IOException {
        try (Checkpoints checkpoints =
                Checkpoints.open(folder, new Numbers(3, 5)).every(Duration.ofDays(1), 1)) {
            assertThat(checkpoints.shouldStop()).isFalse();
            assertThat(folder.resolve(Checkpoints.FILE_NAME)).doesNotExist();
            assertThat(checkpoints.timeLimit(Duration.ZERO).shouldStop()).isTrue();
        }

        assertThat(savedCount()).isEqualTo(5);
    }

    @Test
    void stretchesTheIntervalToKeepSavingCheap() throws IOException {
        Numbers state = new Numbers(3, 1);
        try (Checkpoints checkpoints = Checkpoints.open(folder, state).every(Duration.ZERO, 1e-12)) {
            checkpoints.shouldStop();
            state.count = 2;
            checkpoints.shouldStop();
        }

        assertThat(savedCount()).isEqualTo(1);
    }

    @Test
    void neverReplacesACheckpointThatWasNotResumed() throws IOException {
        CheckpointFile.save(new Numbers(3, 9), folder.resolve(Checkpoints.FILE_NAME));
        try (Checkpoints checkpoints = Checkpoints.open(folder, new Numbers(3, 0))) {
            assertThatThrownBy(checkpoints::shouldStop).hasMessageContaining("call resume()");
            assertThatThrownBy(checkpoints::save).hasMessageContaining("call resume()");
        }

        assertThat(savedCount()).isEqualTo(9);
    }

    @Test
    void aFolderHasOneWriterAndLosesOnlyPartialFiles() throws IOException {
        Path partial = Files.createFile(folder.resolve(".checkpoint.bin." + new UUID(1, 2) + ".partial"));
        Path own = Files.createFile(folder.resolve(".notes.partial"));
        try (FolderLock lock = FolderLock.acquire(folder)) {
            assertThatThrownBy(() -> FolderLock.acquire(lock.folder())).hasMessageContaining("in use");
        }
        FolderLock.acquire(folder).close();

        assertThat(partial).doesNotExist();
        assertThat(own).exists();
    }

    @Test
    void theBestPolicyIsReplacedOnlyByOneAsGoodAlsoAfterARestart() throws IOException {
        Path file = folder.resolve("best.policy");
        BestPolicy best = BestPolicy.in(file);
        best.offer(-5, sink -> sink.write('a'));
        best.offer(3, sink -> sink.write('b'));
        CheckpointFile.save(best, folder.resolve("c"));
        BestPolicy restarted = BestPolicy.in(file);
        CheckpointFile.restore(restarted, folder.resolve("c"));

        assertThat(restarted.offer(2, sink -> sink.write('c'))).isFalse();
        assertThat(restarted.offer(Double.NaN, sink -> sink.write('d'))).isFalse();
        assertThat(file).hasContent("b");
        assertThat(restarted.offer(3, sink -> sink.write('e'))).isTrue();
    }

    private long savedCount() throws IOException {
        Numbers state = new Numbers(3, 0);
        try (Checkpoints checkpoints = Checkpoints.open(folder, state)) {
            assertThat(checkpoints.resume()).isTrue();
        }
        return state.count;
    }
}
