package dev.gannet.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PresetsTest {
    static List<String> presets() {
        return Presets.names();
    }

    /** Resuming reads the resolved settings back, so they must be accepted and mean the same. */
    @ParameterizedTest
    @MethodSource("presets")
    void resolvedSettingsResolveToThemselves(String name) {
        Recipe.Resolved first = Recipe.preset(name).resolved();

        Recipe again = Recipe.of(name, Trees.group(Yaml.parse(name, first.toYaml())));

        assertThat(first.description()).isNotBlank();
        assertThat(again.resolved().toYaml()).isEqualTo(first.toYaml());
    }
}
