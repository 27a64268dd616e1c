package dev.gannet.nn;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Parameter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;

/**
 * A computation on {@link Tensor}s that is written down once and then run many times, allocating nothing. Networks are
 * compiled to one; a model with decisions between its operations, such as a pointer network, writes its own.
 *
 * <pre>{@code
 * Program program = new Program(weights);
 * Tensor x = program.input(32, 4);
 * Tensor y = x.dense(program.parameter("weight"), program.parameter("bias"), Activation.RELU);
 * program.differentiate(List.of(y));
 *
 * x.write(inputs);
 * program.forward();
 * y.writeGradient(gradients);
 * program.backward();
 * }</pre>
 *
 * <p>Several programs may share one {@link Weights}, from one thread at a time.
 *
 * @hidden
 */
public final class Program {
    final Kernels kernels;
    private final Weights weights;
    private final Map<String, Tensor> parameters = new LinkedHashMap<>();
    private final List<Runnable> forward = new ArrayList<>();
    private final List<Runnable> backward = new ArrayList<>();
    /** For each operation, what writes down its backward steps once those of all later operations are known. */
    private final Deque<Runnable> derivatives = new ArrayDeque<>();

    private boolean differentiated;
    /** The steps that run beside the latest parameter's gradient, and the number of backward steps up to there. */
    private List<Runnable> besideGradient = List.of();

    private int besideUntil = -1;

    /** An empty program over these weights. */
    public Program(Weights weights) {
        this.weights = weights;
        this.kernels = weights.kernels;
    }

    /** A tensor of zeros for the caller to write. No gradient flows to it. */
    public Tensor input(int... shape) {
        return tensor(shape, false);
    }

    /** The live values of a named parameter or buffer. */
    public Tensor parameter(String name) {
        return parameters.computeIfAbsent(name, key -> {
            Parameter parameter = weights.parameter(name);
            int[] shape = parameter.shape().stream().mapToInt(Integer::intValue).toArray();
            return new Tensor(this, shape, weights.slice(weights.values, parameter), parameter.trainable());
        });
    }

    /** Runs the caller's code at this point of every forward pass. It may read earlier tensors and write inputs. */
    void onHost(Runnable code) {
        Checks.that(!differentiated, "nothing can be added to a program once it is differentiated");
        forward.add(code);
    }

    /** The number of forward steps so far, to run the program in pieces with {@link #forward(int, int)}. */
    public int mark() {
        return forward.size();
    }

    /** Runs every operation. */
    public void forward() {
        forward(0, forward.size());
    }

    /** Runs the operations that were written down between two marks. */
    public void forward(int fromMark, int toMark) {
        for (int step = fromMark; step < toMark; step++) {
            forward.get(step).run();
        }
    }

    /** Ends the program, and prepares {@link #backward} from the gradients that will be written to these tensors. */
    public void differentiate(List<Tensor> outputs) {
        Checks.that(!differentiated, "the program is already differentiated");
        differentiated = true;
        List<Tensor> trainable = new ArrayList<>();
        for (Parameter parameter : weights.parameters()) {
            if (parameter.trainable()) {
                Tensor tensor = parameter(parameter.name());
                tensor.gradient.belongsIn(() -> weights.slice(weights.gradients(), parameter));
                trainable.add(tensor);
            }
        }
        outputs.forEach(Tensor::acceptGradient);
        while (!derivatives.isEmpty()) {
            derivatives.pop().run();
        }
        trainable.forEach(tensor -> tensor.gradient.settle());
    }

    /** Replaces the weights' gradients with those of the latest forward pass. */
    public void backward() {
        Checks.that(differentiated, "differentiate the program before running it backward");
        for (int step = 0; step < backward.size(); step++) {
            backward.get(step).run();
        }
    }

    /** Changes whenever the trainable parameters have. */
    LongSupplier weightVersion() {
        return weights::version;
    }

    Tensor tensor(int[] shape, boolean differentiable) {
        return new Tensor(this, shape, kernels.allocate(Axes.product(shape, 0, shape.length)), differentiable);
    }

    /** A new tensor that needs a gradient if any of its sources does. */
    Tensor result(int[] shape, Tensor... sources) {
        return tensor(shape, Arrays.stream(sources).anyMatch(source -> source.gradient.wanted));
    }

    /** Says how an operation passes on its result's gradient. It is skipped if none arrives. */
    void derivative(Tensor result, Consumer<Buffer> passOn) {
        derivative(() -> result.gradient.total().ifPresent(passOn));
    }

    void derivative(Runnable passOn) {
        derivatives.push(passOn);
    }

    void onBackward(Runnable step) {
        backward.add(step);
    }

    boolean isParameter(Tensor tensor) {
        return parameters.containsValue(tensor);
    }

    /** Writes down some backward steps, and beside them those of a parameter's gradient, which nothing waits for. */
    void onBackwardTogether(Runnable first, Runnable parameterGradient, long multiplyAdds) {
        List<Runnable> firstSteps = collect(first);
        Runnable secondSteps = Steps.inTurn(collect(parameterGradient));
        onBackward(kernels.together(Steps.inTurn(firstSteps), secondSteps, multiplyAdds));
        besideGradient = firstSteps;
        besideUntil = backward.size();
    }

    /** Starts a short step early if only a parameter's gradient would hold it up, and returns what is left to do. */
    Runnable early(Runnable step) {
        if (besideUntil != backward.size()) {
            return step;
        }
        besideGradient.add(step);
        return () -> {};
    }

    private List<Runnable> collect(Runnable writeSteps) {
        int mark = backward.size();
        writeSteps.run();
        List<Runnable> written = backward.subList(mark, backward.size());
        List<Runnable> steps = new ArrayList<>(written);
        written.clear();
        return steps;
    }

    /** Adds a backward step that fills a new buffer, and returns that. */
    Buffer backwardValue(int size, Function<Buffer, Runnable> step) {
        Buffer value = kernels.allocate(size);
        onBackward(step.apply(value));
        return value;
    }
}
