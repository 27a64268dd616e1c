package dev.gannet.envs.maps;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gannet.core.Checks;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Whole text documents, within {@link MapLimits}. */
final class Documents {
    private Documents() {}

    static String text(Path file) throws IOException {
        checkSize(Files.size(file));
        try (InputStream bytes = Files.newInputStream(file)) {
            return text(bytes);
        }
    }

    static String text(InputStream stream) throws IOException {
        byte[] bytes = stream.readNBytes(MapLimits.POLYGON_FILE_BYTES + 1);
        checkSize(bytes.length);
        return new String(bytes, StandardCharsets.UTF_8).replace("\uFEFF", "");
    }

    private static void checkSize(long bytes) {
        Checks.that(
                bytes <= MapLimits.POLYGON_FILE_BYTES,
                "the document is past the limit of %d MiB",
                MapLimits.POLYGON_FILE_BYTES >> 20);
    }

    /** Parses JSON or YAML. A repeated key or a second document is refused, since one of the two would be lost. */
    static JsonNode tree(Path file, JsonFactory syntax) throws IOException {
        syntax.enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                .setStreamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(MapLimits.NESTING)
                        .maxTokenCount(MapLimits.JSON_VALUES)
                        .build());
        try {
            return new ObjectMapper(syntax)
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(text(file));
        } catch (StreamConstraintsException e) {
            throw Checks.failure("past a limit: %s", e.getOriginalMessage().replaceAll(", from `.*`", ""));
        } catch (JsonProcessingException e) {
            JsonLocation where = e.getLocation();
            throw Checks.failure(
                    "line %d: not valid %s: %s",
                    where == null ? 1 : where.getLineNr(),
                    syntax.getFormatName(),
                    e instanceof JsonEOFException
                            ? "the file is cut off"
                            : e.getOriginalMessage()
                                    .lines()
                                    .findFirst()
                                    .orElse("")
                                    .replaceAll(" \\((bound as|start marker|for \\w+ starting).*", ""));
        }
    }

    /** An object's member in any letter case; a missing node if there is none. */
    static JsonNode member(JsonNode object, String key) {
        JsonNode found = object.path(key);
        for (Map.Entry<String, JsonNode> entry : object.properties()) {
            if (found.isMissingNode() && entry.getKey().equalsIgnoreCase(key)) {
                found = entry.getValue();
            }
        }
        return found;
    }
}
