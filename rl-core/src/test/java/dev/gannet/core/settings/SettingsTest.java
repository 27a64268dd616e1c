package dev.gannet.core.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Schedule;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SettingsTest {
    @Test
    void readsNumbersAsPeopleWriteThem() {
        Settings settings = Settings.of(Map.of("a", "2e6", "b", "2_000", "c", 3.0, "d", 64));
        assertThat(List.of(settings.whole("a", 0), settings.whole("b", 0), settings.whole("c", 0)))
                .containsExactly(2_000_000L, 2000L, 3L);
        assertThat(settings.integers("d", List.of())).containsExactly(64);
    }

    @Test
    void namesTheKeyOfAWrongValue() {
        Settings agent = Settings.of(Map.of("agent", Map.of("size", 2.5, "rate", "0,1", "on", 1)))
                .child("agent");
        assertThatThrownBy(() -> agent.integer("size", 0))
                .hasMessage("agent.size must be a whole number, but is '2.5'");
        assertThatThrownBy(() -> agent.number("rate", 0)).hasMessage("agent.rate must be a number, but is '0,1'");
        assertThatThrownBy(() -> agent.flag("on", false)).hasMessage("agent.on must be true or false, but is '1'");
    }

    @Test
    void refusesAKeyThatNothingReadAndSuggestsTheNearest() {
        Settings settings = Settings.of(Map.of("layers", List.of(Map.of("unit", 3))));
        settings.children("layers").get(0).integer("units", 1);
        assertThatThrownBy(settings::refuseUnknownKeys)
                .hasMessageContaining("'layers.0.unit'; did you mean 'layers.0.units'?");
    }

    @Test
    void aScheduleLastsAShareOfTheRunAndItsDefaultsAreRecorded() {
        Settings settings = Settings.of(Map.of("steps", 1000, "epsilon", Map.of("to", 0)));
        Schedule epsilon = settings.schedule("epsilon", 1, 0.05, 0.1);

        assertThat(List.of(epsilon.at(0), epsilon.at(50), epsilon.at(500))).containsExactly(1.0, 0.5, 0.0);
        assertThat(settings.resolved())
                .isEqualTo(Map.of("epsilon", Map.of("from", 1.0, "to", 0.0, "share", 0.1, "exponential", false)));
        assertThat(Schedule.exponential(1, 0.01, 100).at(50)).isCloseTo(0.1, within(1e-12));
    }
}
