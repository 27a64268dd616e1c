package dev.gannet.envs.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Baseline;
import dev.gannet.core.EnvironmentChecker;
import dev.gannet.core.Estimate;
import dev.gannet.core.Evaluation;
import dev.gannet.core.Scores;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SuiteTest {
    static Set<String> names() {
        return new TreeSet<>(SuitePlugin.PROCESSES.keySet());
    }

    private static Solution solution(String name) {
        return new Solution(SuitePlugin.PROCESSES.get(name).get());
    }

    @ParameterizedTest
    @CsvSource({"rare-loss, 50, -180", "rare-win, 10, 6"})
    void theGamblesAreWorthWhatIsWorkedByHand(String name, double optimal, double random) {
        assertThat(solution(name).optimalReturn).isEqualTo(optimal);
        assertThat(solution(name).randomReturn).isEqualTo(random);
    }

    @Test
    void theInventoryIsWorthWhatOtherTestsTakeItFor() {
        assertThat(solution("inventory").optimalReturn).isCloseTo(113_005, within(1.0));
        assertThat(solution("inventory").randomReturn).isCloseTo(-8263, within(1.0));
    }

    @Test
    void aParcelIsFourMovesAwayOnAverage() {
        assertThat(solution("fetch").optimalReturn).isCloseTo(-12, within(1e-9));
    }

    @ParameterizedTest
    @MethodSource("names")
    void playAgreesWithTheSolution(String name) {
        DecisionProcess process = SuitePlugin.PROCESSES.get(name).get();
        Solution solution = new Solution(process);
        Supplier<ProcessEnvironment> environments = () -> new ProcessEnvironment(process, new Units(2, 3, 4), solution);
        EnvironmentChecker.check(environments);
        Evaluation<ProcessEnvironment> evaluation = Evaluation.of(environments).episodes(500);

        Scores optimal = evaluation.run((environment, seed) -> observation -> environment.bestAction());
        Scores random = evaluation.run(Baseline.random());

        assertThat(optimal.mean("score")).isEqualTo(1);
        assertAgrees(optimal.estimate("return"), 2 * solution.optimalReturn);
        assertAgrees(random.estimate("return"), 2 * solution.randomReturn);
        assertAgrees(random.estimate("score"), 0);
    }

    private static void assertAgrees(Estimate measured, double exact) {
        assertThat(measured.mean()).isCloseTo(exact, within(2 * measured.margin() + 1e-9));
    }
}
