package dev.gannet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gannet.agents.Recurrent;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Policy;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Graph;
import dev.gannet.experiments.export.Onnx;
import dev.gannet.nn.Mlp;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"last", "best"})
    void aRunsEvaluatedPolicyIsExportedAndNothingIsOverwritten(String kept) throws IOException {
        Files.writeString(folder.resolve("settings.yaml"), "evaluation: {policy: " + kept + "}\n");
        save("last.policy", 1);
        save("best.policy", 2);
        Path file = folder.resolve("new/a.onnx");

        assertThat(export(folder, file)).isZero();
        assertThat(out.toString())
                .contains("obs_state [batch, 4], mask [batch, 2], memory [batch, 6]", "action [batch]");
        ByteArrayOutputStream expected = new ByteArrayOutputStream();
        Onnx.of(Policy.load(folder.resolve(kept + ".policy"))).save(expected);
        assertThat(file).hasBinaryContent(expected.toByteArray());

        assertThat(export(save("other.policy", 3), file)).isEqualTo(2);
        assertThat(err.toString()).contains("never overwritten");
        assertThat(file).hasBinaryContent(expected.toByteArray());
    }

    @Test
    void badInputIsNamedAndLeavesNothing() throws IOException {
        Path cut = save("cut.policy", 1);
        Files.write(cut, Arrays.copyOf(Files.readAllBytes(cut), 100));
        for (Path source : List.of(cut, folder, folder.resolve("none.policy"), Path.of("cartpol"))) {
            assertThat(export(source, folder.resolve("new/a.onnx"))).isEqualTo(2);
        }
        assertThat(err.toString())
                .contains(
                        "cut.policy: the file ends early",
                        "not a run folder",
                        "none.policy: no such file",
                        "preset 'cartpol'");
        assertThat(folder.resolve("new")).doesNotExist();
    }

    @Test
    void saysThatAPointerNetworkIsNoPolicy() {
        assertThat(export(Path.of("data-collection"), folder.resolve("a.onnx"))).isEqualTo(2);
        assertThat(err.toString()).contains("it holds a pointer network");
    }

    private Path save(String name, long seed) throws IOException {
        Spec spec = Spec.vector(4, 2).withMask();
        Graph graph = Recurrent.lstm(Mlp.of(), 3).graph(spec, 2);
        NetworkPolicy.of(spec, 1, 1, graph, graph.initialWeights(seed)).save(folder.resolve(name));
        return folder.resolve(name);
    }

    private int export(Path source, Path file) {
        return Gannet.run(
                new PrintWriter(out), new PrintWriter(err), "export", source.toString(), "--onnx", file.toString());
    }
}
