package dev.gannet.core;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.FloatBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * A policy that looks up each action's value in a table. In a state that is not there it takes the first legal action.
 *
 * @hidden
 */
public final class TablePolicy implements Policy {
    private final Spec spec;
    private final int frames;
    private final List<Double> cellWidths;
    private final Map<List<Float>, float[]> rows = new LinkedHashMap<>();
    private final Choices choices;

    /**
     * A policy on a copy of a table.
     *
     * @param frames how many observations make a state: see {@link FrameHistory}
     * @param cellWidths as for {@link #state}
     * @param rows each state's action values
     */
    public TablePolicy(Spec spec, int frames, List<Double> cellWidths, Map<List<Float>, float[]> rows) {
        this.spec = spec;
        this.frames = frames;
        this.cellWidths = List.copyOf(cellWidths);
        this.choices = new Choices(spec.actions());
        int size = FrameHistory.stacked(spec, frames).size();
        Checks.that(
                cellWidths.size() == 1 || cellWidths.size() == size,
                "cellWidths needs 1 value or %d, but has %d",
                size,
                cellWidths.size());
        cellWidths.forEach(width -> Checks.notNegative("a cell's width", width));
        rows.forEach((state, values) -> this.rows.put(state, values.clone()));
    }

    /** The cell that values fall in, given one width for each or one for all. A width of 0 keeps the exact value. */
    public static List<Float> state(float[] values, List<Double> cellWidths) {
        Float[] state = new Float[values.length];
        for (int index = 0; index < values.length; index++) {
            double width = cellWidths.get(cellWidths.size() == 1 ? 0 : index);
            // Adding zero makes -0 equal to 0.
            state[index] = (width == 0 ? values[index] : (float) Math.floor(values[index] / width)) + 0f;
        }
        return List.of(state);
    }

    @Override
    public Spec spec() {
        return spec;
    }

    /** How many observations make a state. */
    public int frames() {
        return frames;
    }

    /** The widths of the cells that observations fall in. */
    public List<Double> cellWidths() {
        return cellWidths;
    }

    /** Visits each state with a copy of its action values. */
    public void forEach(BiConsumer<List<Float>, float[]> visitor) {
        rows.forEach((state, values) -> visitor.accept(state, values.clone()));
    }

    @Override
    public int act(Observation observation) {
        if (frames > 1) {
            throw new IllegalStateException("this policy remembers earlier observations: act through newEpisode()");
        }
        return newEpisode().act(observation);
    }

    @Override
    public Controller newEpisode() {
        FrameHistory history = new FrameHistory(spec, frames);
        float[] unseen = new float[spec.actions()];
        return observation -> {
            observation.check(spec, true);
            history.add(observation);
            return choices.best(rows.getOrDefault(state(history.values(), cellWidths), unseen), history.mask(), 0);
        };
    }

    /** Each row as its state, then its action values. */
    float[] table() {
        FloatBuffer table = FloatBuffer.allocate(Math.multiplyExact(
                rows.size(), FrameHistory.stacked(spec, frames).size() + spec.actions()));
        rows.forEach((state, values) -> {
            state.forEach(table::put);
            table.put(values);
        });
        return table.array();
    }

    @Override
    public String weightsSha256() {
        return Safetensors.sha256("", table());
    }

    @Override
    public void save(OutputStream sink) throws IOException {
        PolicyFile.write(this, sink);
    }
}
