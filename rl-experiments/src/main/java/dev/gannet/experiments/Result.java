package dev.gannet.experiments;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What came of a {@link Run}.
 *
 * @param folder where its files are
 * @param status whether it reached its last step
 * @param steps how many steps it has taken
 * @param seconds the wall time that they took, without the final evaluation and without work that a kill undid
 * @param engine the engine's name
 * @param weightsSha256 the digest of the last policy's weights
 * @param scores the final evaluation, without rows if the run was interrupted or an episode outlasted the time limit
 */
public record Result(
        Path folder,
        Status status,
        long steps,
        double seconds,
        String engine,
        String weightsSha256,
        Scoreboard scores) {
    /** Why training ended. A run that is not finished can be resumed. */
    public enum Status {
        /** It took all its steps. */
        FINISHED,
        /** It reached its time limit. */
        OUT_OF_TIME,
        /** The JVM is exiting, as after Ctrl-C. */
        INTERRUPTED
    }

    /**
     * What {@code train --json} prints and {@code result.json} holds, for {@link Json#format}.
     *
     * @hidden
     */
    public Map<String, Object> toMap() {
        Map<String, Object> map = new LinkedHashMap<>();
        map.put("folder", folder.toString());
        map.put("finished", status == Status.FINISHED);
        map.put("steps", steps);
        map.put("seconds", seconds);
        map.put("engine", engine);
        map.put("weightsSha256", weightsSha256);
        map.putAll(scores.toMap());
        return map;
    }

    static Result fromJson(Path folder, JsonNode json) {
        return new Result(
                folder,
                json.required("finished").asBoolean() ? Status.FINISHED : Status.OUT_OF_TIME,
                json.required("steps").asLong(),
                json.required("seconds").asDouble(),
                json.required("engine").asText(),
                json.required("weightsSha256").asText(),
                Scoreboard.fromJson(json));
    }
}
