package dev.gannet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gannet.core.Environment;
import dev.gannet.core.Policy;
import dev.gannet.core.TimeLimit;
import dev.gannet.core.settings.Plugin;
import dev.gannet.core.settings.Task;
import dev.gannet.envs.classic.CartPole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GannetTest {
    @TempDir
    Path folder;

    @Test
    void trainsThenEvaluatesTheSamePolicyOnTheSameEpisodes() throws IOException {
        Path settings = Files.writeString(folder.resolve("small one.yaml"), """
                steps: 9
                environment: {type: grid-coverage, size: 4}
                agent: {type: dqn, network: {type: mlp, widths: 8}}
                evaluation: {episodes: 3, baselines: random}
                validation.episodes: 0
                """);
        Path run = folder.resolve("run");

        JsonNode trained = Invocation.of("train", settings, "--steps", "2e1", "--out", run, "--json")
                .json();
        JsonNode evaluated =
                Invocation.of("eval", run, "--threads", 1, "--json").json();
        JsonNode baseline =
                Invocation.of("eval", run, "--baseline", "random", "--json").json();

        assertThat(trained.get("steps").asInt()).isEqualTo(20);
        assertThat(trained.get("engine").asText()).isEqualTo("simd");
        assertThat(trained.get("weightsSha256").asText())
                .isEqualTo(Policy.load(run.resolve("last.policy")).weightsSha256());
        assertThat(evaluated.get("episodes").asInt()).isEqualTo(3);
        assertThat(evaluated.get("metrics")).isEqualTo(trained.get("metrics"));
        assertThat(baseline.get("metrics")).isEqualTo(trained.at("/baselines/random"));
        assertThat(run.resolve("path.png")).isNotEmptyFile();
        assertThat(run.resolve("episode.gif")).isNotEmptyFile();
        assertThat(Invocation.of("train", settings, "--out", run).err()).contains("never overwritten");
        assertThat(Invocation.of("eval", run, "--out", run).err()).contains("path.png would be overwritten");
    }

    @Test
    void listsPresetsWithBaselinesAndSettings() {
        assertThat(Invocation.of("list").out())
                .contains("grid-coverage\n", "baselines: ", "environment.type=grid-coverage");
    }

    @Test
    void findsAPluginOnTheUsersClasspath() throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(Plugin.class.getName()), OwnPlugin.class.getName());
        String type = "environment.type=mine";

        Invocation with = Invocation.of(
                "eval", "grid-coverage", "--set", type, "--baseline", "random", "--classpath", folder, "--json");
        Invocation without = Invocation.of("eval", "grid-coverage", "--set", type, "--baseline", "random");

        assertThat(with.json().at("/metrics/length").asDouble()).isEqualTo(2);
        assertThat(without.err()).contains("unknown environment.type 'mine'");
    }

    public static final class OwnPlugin implements Plugin {
        @Override
        public void register(Registry registry) {
            Task<Environment> task = () -> TimeLimit.of(2, new CartPole());
            registry.add(Task.class, "mine", settings -> task);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            trian grid-coverage                         | did you mean 'train'?
            train                                       | name a preset
            train grid-coverge                          | did you mean 'grid-coverage'?
            train grid-coverage --step 5                | did you mean '--steps'?
            train grid-coverage --steps many            | steps must be a number
            train grid-coverage --set agent.discont=1   | did you mean 'agent.discount'?
            train grid-coverage --set discount          | KEY=VALUE
            train grid-coverage --threads 0             | threads must be from 1
            train grid-coverage --time-limit 5          | with its unit
            train grid-coverage --classpath no.jar      | no.jar: no such file
            train grid-coverage --resume elsewhere      | the run's own settings
            train missing.yaml                          | missing.yaml: no such file
            train grid-coverage --map missing.map       | missing.map
            eval grid-coverage --baseline randm         | did you mean 'random'?
            eval grid-coverage --episodes 0             | episodes must be from 1
            experiment missing.yaml                     | missing.yaml: no such file
            """)
    void badInputGetsOneLineAndLeavesNothing(String words, String cause) {
        Path out = folder.resolve("out");

        Invocation call = Invocation.of(Stream.concat(Arrays.stream(words.split(" ")), Stream.of("--out", out))
                .toArray());

        assertThat(call.exitCode()).isEqualTo(2);
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).hasLineCount(1).contains(cause);
        assertThat(out).doesNotExist();
    }
}
