package dev.gannet.cli;

import dev.gannet.core.Checks;
import dev.gannet.experiments.Policies;
import dev.gannet.experiments.export.Onnx;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", sortOptions = false, description = "Writes a trained policy for other runtimes.")
final class ExportCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR|PRESET|FILE", description = "A run folder, a preset or a policy file.")
    String source = "";

    @Option(names = "--onnx", paramLabel = "FILE", required = true, description = "The ONNX model to write.")
    Path file = Path.of("");

    @Mixin
    Output output = new Output();

    @Override
    public Integer call() throws IOException {
        Checks.that(!Files.exists(file), "%s exists, and is never overwritten: name another file", file);
        Onnx model = Onnx.of(Policies.load(source));
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        model.save(file);
        Map<String, Object> result = new LinkedHashMap<>();
        result.put("file", file.toString());
        result.put("inputs", model.inputs());
        result.put("outputs", model.outputs());
        output.print(
                result,
                "Wrote " + file + "\n  inputs:  " + describe(model.inputs()) + "\n  outputs: "
                        + describe(model.outputs()) + "\n");
        return 0;
    }

    private static String describe(Map<String, List<Long>> shapes) {
        return shapes.entrySet().stream()
                .map(value -> value.getKey() + " "
                        + Stream.concat(Stream.of("batch"), value.getValue().stream())
                                .toList())
                .collect(Collectors.joining(", "));
    }
}
