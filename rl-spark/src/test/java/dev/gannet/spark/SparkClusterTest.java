package dev.gannet.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gannet.core.Checks;
import dev.gannet.core.settings.Plugin;
import dev.gannet.core.settings.Task;
import dev.gannet.envs.classic.CartPole;
import dev.gannet.experiments.Cluster;
import dev.gannet.experiments.Experiment;
import dev.gannet.experiments.Summary;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs two executor processes on the loopback address. Their Spark has no jar of Gannet's. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "a Spark worker needs Hadoop's native tools there")
class SparkClusterTest {
    private static final String TRAP_FOLDER = "gannet.test.trap";

    @TempDir
    Path folder;

    /** A user's own task. The first executor to train in it tells its process id and waits to be killed. */
    public static final class Trap implements Plugin, Task<CartPole> {
        @Override
        public void register(Registry registry) {
            registry.add(Task.class, "trap", settings -> {
                settings.file("map")
                        .ifPresent(map -> Checks.that(map.toFile().length() == 3, "the map did not arrive"));
                return this;
            });
        }

        @Override
        public CartPole newEnvironment() {
            return new CartPole();
        }

        @Override
        public CartPole newTrainingEnvironment() {
            String traps = System.getProperty(TRAP_FOLDER);
            if (traps != null && Path.of(traps, "sprung").toFile().mkdir()) {
                Path.of(traps, "sprung", Long.toString(ProcessHandle.current().pid()))
                        .toFile()
                        .mkdir();
                while (!Thread.interrupted()) {
                    LockSupport.park();
                }
            }
            return newEnvironment();
        }
    }

    @Test
    @Timeout(600)
    void givesTheLocalTableThoughAnExecutorIsKilled() throws Exception {
        Files.writeString(folder.resolve("a.map"), "abc");
        Path file = Files.writeString(folder.resolve("study.yaml"), """
                steps: 1500
                seeds: 2
                environment: {type: trap, map: a.map}
                agent: {type: dqn, network: {type: mlp, widths: 16}}
                evaluation.episodes: 5
                validation.episodes: 0
                logEverySteps: 500
                grid: {agent.discount: [0.5, 0.99]}
                """);
        Summary local = Experiment.read(file).in(folder.resolve("local")).run();
        System.setProperty(
                "spark.executor.extraJavaOptions",
                "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -D" + TRAP_FOLDER + "=" + folder);
        ExecutorService killer = Executors.newSingleThreadExecutor();

        try (Cluster cluster = Cluster.connect("spark", "local-cluster[2,1,1024]")) {
            Future<Boolean> killed = killer.submit(this::killTheTrappedExecutor);
            Summary remote = Experiment.read(file)
                    .on(cluster)
                    .in(folder.resolve("remote"))
                    .run();

            assertThat(remote.failures()).isEmpty();
            assertThat(killed.get()).isTrue();
            assertThat(remote.rows()).hasSizeGreaterThan(2).isEqualTo(local.rows());
            assertThat(folder.resolve("remote/summary.csv"))
                    .hasSameTextualContentAs(folder.resolve("local/summary.csv"));
        } finally {
            killer.shutdownNow();
            System.clearProperty("spark.executor.extraJavaOptions");
        }
    }

    private boolean killTheTrappedExecutor() throws InterruptedException {
        while (true) {
            String[] ids = folder.resolve("sprung").toFile().list();
            if (ids != null && ids.length > 0) {
                long id = Long.parseLong(ids[0]);
                return ProcessHandle.current()
                        .descendants()
                        .filter(child -> child.pid() == id)
                        .findAny()
                        .orElseThrow()
                        .destroyForcibly();
            }
            Thread.sleep(20);
        }
    }
}
