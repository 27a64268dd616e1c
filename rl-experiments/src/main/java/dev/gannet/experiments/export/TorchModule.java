package dev.gannet.experiments.export;

import dev.gannet.core.Checks;
import dev.gannet.core.Safetensors.Values;
import dev.gannet.core.settings.Names;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tensors of one PyTorch module, or of one layer of an {@code nn.LSTM}. Each must be taken. */
final class TorchModule {
    /** The module, the tensor's role, and the number of an LSTM's layer. */
    private static final Pattern NAME = Pattern.compile("(?:(.*)\\.)?([^.]*?)(?:_l(\\d+))?", Pattern.DOTALL);

    private final String name;
    private final Map<String, Values> tensors = new TreeMap<>();

    private TorchModule(String name) {
        this.name = name;
    }

    /** The modules that each prefix names or contains. Those of one prefix are in the order of their numbers. */
    static List<TorchModule> under(List<String> prefixes, Map<String, Values> tensors) {
        Map<String, TorchModule> all =
                new TreeMap<>(Comparator.comparing(TorchModule::sortKey).thenComparing(Comparator.naturalOrder()));
        tensors.forEach((full, tensor) -> {
            Matcher parts = NAME.matcher(full);
            Checks.that(parts.matches(), "'%s' is no tensor's name", full);
            String module = Objects.requireNonNullElse(parts.group(1), "")
                    + (parts.group(3) == null ? "" : ".l" + parts.group(3));
            all.computeIfAbsent(module, TorchModule::new).tensors.put(parts.group(2), tensor);
        });
        List<TorchModule> chosen = new ArrayList<>();
        for (String prefix : prefixes) {
            List<TorchModule> inside = all.values().stream()
                    .filter(module -> prefix.isEmpty() || (module.name + ".").startsWith(prefix + "."))
                    .toList();
            if (inside.isEmpty()) {
                throw Names.unknown("module", prefix, all.keySet());
            }
            // A file does not record the order of modules, so only numbers can tell it.
            Checks.that(
                    inside.stream()
                                    .map(module -> module.name.replaceAll("\\d+", ""))
                                    .distinct()
                                    .count()
                            == 1,
                    "the order of %s cannot be told from their names: name them one by one",
                    inside);
            chosen.addAll(inside);
        }
        return chosen;
    }

    private static String sortKey(String name) {
        return Pattern.compile("\\d+")
                .matcher(name)
                .replaceAll(number -> String.format(Locale.ROOT, "%020d", new BigInteger(number.group())));
    }

    /** A tensor of this shape, rearranged so that each of its values comes from the index that the function gives. */
    float[] take(String role, List<Integer> shape, IntUnaryOperator source) {
        Values tensor = tensors.remove(role);
        if (tensor == null) {
            throw Checks.failure("it has no '%s'", role);
        }
        Checks.that(tensor.shape().equals(shape), "its '%s' is shaped %s, not %s", role, tensor.shape(), shape);
        float[] values = new float[tensor.data().length];
        for (int index = 0; index < values.length; index++) {
            values[index] = tensor.data()[source.applyAsInt(index)];
            if (!Float.isFinite(values[index])) {
                throw Checks.failure("its '%s' holds %s", role, values[index]);
            }
        }
        return values;
    }

    /** As {@link #take}, for a vector that a module may be built without. */
    float[] takeOr(float absent, String role, int size, IntUnaryOperator source) {
        float[] values = new float[size];
        Arrays.fill(values, absent);
        return tensors.containsKey(role) ? take(role, List.of(size), source) : values;
    }

    void checkAllTaken() {
        tensors.remove("num_batches_tracked");
        Checks.that(tensors.isEmpty(), "the layer has no use for its %s", tensors.keySet());
    }

    @Override
    public String toString() {
        return name;
    }
}
