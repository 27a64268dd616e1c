package dev.gannet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command with a plugin that is compiled here, as a user's would be. */
class UserCodeTest {
    @TempDir
    Path folder;

    /** Returns the class folder of a task whose steps earn this expression. */
    private Path compile(String reward) throws IOException {
        Path source = Files.writeString(folder.resolve("Mine.java"), """
                import dev.gannet.core.*;
                import dev.gannet.core.settings.*;
                public class Mine implements Plugin {
                    public void register(Registry registry) {
                        registry.add(Task.class, "mine", settings -> {
                            if (settings.integer("size", 1) < 1) throw new IllegalArgumentException("size is too small");
                            return (Task<World>) World::new;
                        });
                    }
                    static class World implements Environment {
                        public Spec spec() { return Spec.vector(1, 1); }
                        public Observation reset(long seed) { ends = seed < 0 || !endless(); return Observation.of(0); }
                        public Step step(int action) { return new Step(Observation.of(0), REWARD, ends, false); }
                        public long maxEpisodeSteps() { return Long.MAX_VALUE; }
                        boolean ends;
                        boolean endless() {
                            if (Boolean.getBoolean("endless")) System.out.println("an endless episode begins");
                            return Boolean.getBoolean("endless");
                        }
                    }
                }
                """.replace("REWARD", reward));
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve("dev.gannet.core.settings.Plugin"), "Mine");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                source.toString()))
                .isZero();
        return folder;
    }

    private Object[] arguments(String command, String reward, String more) throws IOException {
        Path settings =
                Files.writeString(folder.resolve("s.yaml"), "steps: 10\nenvironment: mine\nagent: tabular-q\n" + more);
        return new Object[] {command, settings, "--classpath", compile(reward), "--out", folder.resolve("out")};
    }

    private Invocation run(String command, String reward, String more) throws IOException {
        return Invocation.of(arguments(command, reward, more));
    }

    @Test
    @Timeout(120)
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java cannot ask a Windows process to stop in good order")
    void anEndlessValidationYieldsToCtrlCAndCostsNoTraining() throws Exception {
        Process process = Invocation.start("-Dendless=true", arguments("train", "1", ""));
        try (BufferedReader output = process.inputReader()) {
            assertThat(output.lines().anyMatch("an endless episode begins"::equals))
                    .isTrue();

            process.toHandle().destroy();

            assertThat(output.lines().toList()).anyMatch(line -> line.startsWith("Stopped at step 10"));
        } finally {
            process.destroyForcibly().waitFor();
        }
        assertThat(folder.resolve("out/last.policy")).exists();
        assertThat(Invocation.of("train", "--resume", folder.resolve("out"), "--classpath", folder)
                        .err())
                .contains("at step 10");
        assertThat(folder.resolve("out/best.policy")).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 / action", "Integer.parseInt(\"x\")", "Part.floats(\"empty\", 0).size()"})
    void anEnvironmentsExceptionKeepsItsStackTraceAndIsNotBadInput(String reward) throws IOException {
        Invocation train = run("train", reward, "");

        assertThat(train.exitCode()).isEqualTo(1);
        assertThat(train.err()).contains("Mine$World.step(Mine.java:13)");
    }

    @Test
    void aPluginThatRefusesItsSettingsIsBadInput() throws IOException {
        Invocation train = run("train", "1", "environment.size: 0");

        assertThat(train.exitCode()).isEqualTo(2);
        assertThat(train.err()).contains("size is too small").doesNotContain("Mine.java");
    }

    @Test
    void anExperimentGoesOnWithARebuiltPluginButNotWithAChangedOne() throws IOException {
        assertThat(run("experiment", "1", "seeds: 1").exitCode()).isZero();
        assertThat(run("experiment", "1", "seeds: 2").exitCode()).isZero();

        Invocation changed = run("experiment", "2", "seeds: 3");

        assertThat(changed.exitCode()).isEqualTo(2);
        assertThat(changed.err()).contains("the code of the plugin under environment.type has changed");
    }

    @Test
    void aFinishedRunTakesMoreSteps() throws IOException {
        run("train", "1", "");

        Invocation further = Invocation.of(
                "train", "--resume", folder.resolve("out"), "--steps", "2e1", "--classpath", folder, "--json");

        assertThat(further.json().get("steps").asLong()).isEqualTo(20);
        assertThat(further.err()).contains("at step 10");
    }
}
