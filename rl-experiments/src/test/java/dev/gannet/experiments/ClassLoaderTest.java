package dev.gannet.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class ClassLoaderTest {
    /** As on the common pool's threads in an application server or a fat jar. */
    @Test
    void presetsPluginsAndEnginesAreFoundFromAThreadWhoseLoaderCannotSeeThem() throws IOException {
        Thread thread = Thread.currentThread();
        ClassLoader original = thread.getContextClassLoader();
        thread.setContextClassLoader(ClassLoader.getPlatformClassLoader());
        try {
            assertThat(Recipe.preset("cartpole").resolved().baselines()).contains("random");
            assertThat(Presets.policy("cartpole").spec().actions()).isEqualTo(2);
        } finally {
            thread.setContextClassLoader(original);
        }
    }
}
