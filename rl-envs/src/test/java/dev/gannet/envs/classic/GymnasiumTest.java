package dev.gannet.envs.classic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Environment;
import dev.gannet.core.EnvironmentChecker;
import dev.gannet.core.Episode;
import dev.gannet.core.Step;
import dev.gannet.core.settings.Settings;
import dev.gannet.core.settings.Task;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays again the episodes that {@code record.py}, beside the CSV files, recorded in Gymnasium. */
class GymnasiumTest {
    private static ControlTask named(String name) {
        return (ControlTask) Settings.of(Map.of()).create(Task.class, name).newEnvironment();
    }

    @ParameterizedTest
    @ValueSource(strings = {"cartpole", "acrobot", "mountain-car"})
    void everyStepIsGymnasiums(String name) throws IOException {
        ControlTask environment = named(name);
        List<String> rows;
        try (InputStream file = getClass().getResourceAsStream(name + ".csv")) {
            rows = new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        }
        assertThat(rows).hasSizeGreaterThan(300);
        for (int line = 1; line < rows.size(); line++) {
            String[] fields = rows.get(line).split(",", -1);
            double[] numbers =
                    Stream.of(fields).skip(1).mapToDouble(Double::parseDouble).toArray();
            if (fields[0].equals("reset")) {
                environment.resetTo(numbers);
                continue;
            }
            Step step = environment.step(Integer.parseInt(fields[0]));
            String where = name + ".csv:" + (line + 1);
            assertThat(List.of(step.reward(), step.terminated(), step.truncated()))
                    .as(where)
                    .isEqualTo(List.of(numbers[0], numbers[1] == 1, numbers[2] == 1));
            double[] expected = Arrays.copyOfRange(numbers, 3, numbers.length);
            float[] seen = step.observation().part(0);
            assertThat(seen).hasSize(expected.length);
            for (int index = 0; index < seen.length; index++) {
                assertThat((double) seen[index])
                        .as(where)
                        .isCloseTo(expected[index], within(1e-5 * Math.max(1, Math.abs(expected[index]))));
            }
            if (environment instanceof CartPole) {
                // A balanced pole magnifies any rounding error, so each step starts from the record.
                environment.place(expected);
            }
        }
    }

    @Test
    void startsFillGymnasiumsRanges() {
        assertStarts(new CartPole(), -0.05, 0.05, 0, 1, 2, 3);
        assertStarts(new Acrobot(), -0.1, 0.1, 1, 3, 4, 5);
        assertStarts(new MountainCar(), -0.6, -0.4, 0);
        assertStarts(new MountainCar(), 0, 0, 1);
    }

    private static void assertStarts(Environment environment, double low, double high, int... indices) {
        for (int index : indices) {
            DoubleSummaryStatistics starts = IntStream.range(0, 1000)
                    .mapToDouble(seed -> environment.reset(seed).part(0)[index])
                    .summaryStatistics();
            assertThat(new double[] {starts.getMin(), starts.getMax()})
                    .containsExactly(new double[] {low, high}, within(0.002));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"cartpole", "acrobot", "mountain-car"})
    void keepsTheContractAndIsDrawn(String name) {
        assertThatCode(() -> EnvironmentChecker.check(() -> named(name), 2, 500))
                .doesNotThrowAnyException();
        ControlTask environment = named(name);
        environment.reset(1);
        int[] before = pixels(environment.draw());
        Episode.play(environment, (unused, seed) -> observation -> 0, 1);
        assertThat(pixels(environment.draw())).hasSameSizeAs(before).isNotEqualTo(before);
        assertThatThrownBy(() -> environment.step(3)).hasMessageContaining("but is 3");
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
