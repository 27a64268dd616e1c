package dev.gannet.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import dev.gannet.experiments.Experiment;
import dev.gannet.experiments.Recipe;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Keeps the manual true: its Java compiles, its settings are read, and its links lead somewhere. A page's samples share one class, with the
 * library's types imported. What they take for granted is declared in comments, as {@code <!-- given: Agent agent; -->}.
 */
class PagesTest {
    private static final Pattern SAMPLE = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
    private static final Pattern IN_JAVADOC = Pattern.compile("<pre>\\{@code\n(.*?) *\\* }</pre>", Pattern.DOTALL);
    private static final Pattern YAML = Pattern.compile("```yaml\n(.*?)```", Pattern.DOTALL);
    private static final Pattern GIVEN = Pattern.compile("<!-- given: (.*?)-->", Pattern.DOTALL);
    private static final Pattern IMPORT = Pattern.compile("import [\\w.* ]+;");
    private static final Pattern TYPE = Pattern.compile("\\s*(public |final )*(class|record|interface) ");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)#?([^)]*)\\)");

    static Stream<Path> pages() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("."))) {
            return Stream.concat(
                    Stream.of(Path.of("../README.md")),
                    files.filter(file -> file.toString().endsWith(".md")))
                    .toList()
                    .stream();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void itsJavaCompiles(Path page, @TempDir Path folder) throws IOException {
        compile(page, Files.readString(page), folder);
    }

    /** The samples in Javadoc comments, with what they take for granted. */
    @Test
    void theJavadocsJavaCompiles(@TempDir Path folder) throws IOException {
        StringBuilder text = new StringBuilder("""
        <!-- given: Agent agent; Trainer trainer; Environment environment; Supplier<Environment> environments;
        Policy policy; Path file, folder; long seed, steps; Archive archive; float[] weights; Inputs inputs;
        Registry registry; Problem problem; PointerShape shape; Reinforce settings; SimdEngine engine;
        VoxelGrid voxels; Voxel from, to; org.deeplearning4j.nn.multilayer.MultiLayerNetwork multiLayerNetwork;
        Spec spec; List<Instance<Rollout>> eightNewInstances() { return null; }
        static class Maze extends Given {} record MazeTask(int size) implements Task<Maze> {
        public Maze newEnvironment() { return null; } }
        static class Given implements Environment { public Spec spec() { return null; }
        public Observation reset(long seed) { return null; } public Step step(int action) { return null; } }
        import dev.gannet.core.settings.Plugin.Registry;  -->
        """);
        int samples = 0;
        for (Path file : Api.sourcesUnder("rl-*")) {
            String source = Files.readString(file);
            if (!source.contains("@hidden\n */")) {
                for (MatchResult sample : IN_JAVADOC.matcher(source).results().toList()) {
                    text.append("```java\n")
                            .append(sample.group(1).replaceAll("(?m)^ *\\* ?", ""))
                            .append("```\n");
                    samples++;
                }
            }
        }
        assertThat(samples).isGreaterThan(20);
        compile(Path.of("Javadoc"), text.toString(), folder);
    }

    private static void compile(Path page, String text, Path folder) throws IOException {
        StringBuilder members = new StringBuilder();
        GIVEN.matcher(text)
                .results()
                .forEach(given -> members.append(given.group(1)).append('\n'));
        for (MatchResult sample : SAMPLE.matcher(text).results().toList()) {
            String code = sample.group(1).replaceFirst("^package [\\w.]+;", "");
            boolean type = TYPE.matcher(IMPORT.matcher(code).replaceAll("")).lookingAt();
            members.append(
                    type ? "static " + code : "void at" + sample.start() + "() throws Exception {\n" + code + "}\n");
        }
        String imports =
                IMPORT.matcher(members).results().map(MatchResult::group).collect(Collectors.joining());
        String source = imports + everyPackage() + "class Page {\n"
                + IMPORT.matcher(members).replaceAll("") + "}";
        Path file = Files.writeString(folder.resolve("Page.java"), source);
        ByteArrayOutputStream errors = new ByteArrayOutputStream();

        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        errors,
                        "-proc:none",
                        "-encoding",
                        "UTF-8",
                        "-cp",
                        System.getProperty("java.class.path"),
                        file.toString());
        assertThat(status)
                .withFailMessage(page + ":\n" + errors.toString(StandardCharsets.UTF_8))
                .isZero();
    }

    /** The README's needs its plugin, and is run by .ci/release. */
    @ParameterizedTest
    @MethodSource("pages")
    void itsSettingsAreAccepted(Path page, @TempDir Path folder) throws IOException {
        String text = page.endsWith("README.md") ? "" : Files.readString(page);
        for (MatchResult sample : YAML.matcher(text).results().toList()) {
            String yaml = sample.group(1).replaceFirst("^network:", "agent.network:");
            boolean whole = yaml.contains("extends:") || yaml.contains("environment:");
            Path file = Files.writeString(folder.resolve("sample.yaml"), (whole ? "" : "extends: cartpole\n") + yaml);
            if (Pattern.compile("(?m)^(variants|grid|search|tests):")
                    .matcher(yaml)
                    .find()) {
                Experiment experiment = Experiment.read(file).set(List.of("steps=1", "evaluation.episodes=1"));
                assertThat(experiment.forecast().runs()).isNotEmpty();
            } else {
                assertThat(Recipe.read(file).resolved().settings()).isNotEmpty();
            }
        }
    }

    @Test
    void everyExampleHasItsCommand() throws IOException {
        List<String> commands = Api.sourcesUnder("examples*").stream()
                .map(file -> "`examples/run " + file.getFileName().toString().replace(".java", ""))
                .filter(command -> !command.endsWith("package-info"))
                .toList();

        assertThat(commands).isNotEmpty();
        assertThat(Files.readString(Path.of("examples.md"))).contains(commands);
    }

    private static String everyPackage() {
        Stream<String> library = ArchitectureTest.CLASSES.stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                .map(JavaClass::getPackageName)
                .filter(name -> !name.matches("dev\\.gannet\\.(cli|bench|examples)"));
        return Stream.concat(
                        library, Stream.of("java.util", "java.util.function", "java.nio.file", "java.time", "java.io"))
                .distinct()
                .map(name -> "import " + name + ".*;\n")
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void itsLinksLeadSomewhere(Path page) throws IOException {
        for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).as("%s in %s", link.group(), page).exists();
            if (!link.group(2).isEmpty()) {
                assertThat(anchors(target)).as("%s in %s", link.group(), page).contains(link.group(2));
            }
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line ->
                        line.replaceAll("^#+ |[^\\w -]", "").replace(' ', '-').toLowerCase(Locale.ROOT))
                .toList();
    }
}
