package dev.gannet.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The promises that release.md makes about the API. */
class ApiTest {
    private static final Path RELEASED = Path.of("src/test/resources/released-api.txt");
    private static Api api;

    @BeforeAll
    static void readTheSources() throws IOException {
        api = new Api(Api.sourcesUnder("rl-{core,nn,agents,envs,experiments,planning,dl4j,spark}"));
    }

    @Test
    void everythingPublicHasAComment() {
        assertThat(api.uncommented).isEmpty();
    }

    @Test
    void aMissingCommentIsNoticed(@TempDir Path folder) throws IOException {
        String source =
                "package made; /** A. */ public class A { private A() {} public int b; /** C. */ public int c; }";

        assertThat(new Api(List.of(Files.writeString(folder.resolve("A.java"), source))).uncommented)
                .containsExactly("made.A#b int");
    }

    @Test
    void neitherTheApiNorAnExampleNeedsAHiddenType() throws IOException {
        Pattern hidden = Pattern.compile(
                api.hiddenTypes.stream().map(Pattern::quote).collect(Collectors.joining("|", "(", ")\\b")));

        assertThat(api.shown.stream().map(Api::signature).filter(hidden.asPredicate()))
                .isEmpty();
        for (Path example : Api.sourcesUnder("examples*")) {
            assertThat(Files.readAllLines(example).stream().filter(hidden.asPredicate()))
                    .as("%s", example)
                    .isEmpty();
        }
    }

    /** Record it anew, with -Dgannet.recordApi=true, only when making a release. */
    @Test
    void whatWasReleasedIsStillThere() throws IOException {
        List<String> now = api.shown.stream()
                .map(element -> Api.signature(element).replaceAll("dev\\.gannet\\.|java\\.(lang|util)\\.", ""))
                .toList();
        if (Boolean.getBoolean("gannet.recordApi")) {
            Files.write(RELEASED, now);
        }

        assertThat(Files.readAllLines(RELEASED).stream().filter(line -> !now.contains(line)))
                .as("removed or changed")
                .isEmpty();
    }
}
