package dev.gannet.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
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
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Keeps the manual true: its Java compiles, and its links lead somewhere. A page's samples share one class, with the
 * library's types imported. What they take for granted is declared in comments, as {@code <!-- given: Agent agent; -->}.
 */
class PagesTest {
    private static final Pattern SAMPLE = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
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
        String text = Files.readString(page);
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
