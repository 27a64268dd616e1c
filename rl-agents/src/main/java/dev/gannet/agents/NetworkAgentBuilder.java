package dev.gannet.agents;

import dev.gannet.core.Checks;
import dev.gannet.core.FrameHistory;
import dev.gannet.core.Schedule;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Engine;
import dev.gannet.core.network.Graph;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The settings of every algorithm that trains networks with Adam.
 *
 * @param <B> the builder itself
 */
public abstract class NetworkAgentBuilder<B extends NetworkAgentBuilder<B>> extends AgentBuilder<B> {
    final DefaultParts.Described<Architecture> defaultNetwork;
    Architecture network;
    Schedule learningRate = Schedule.overShare(0.001, 0, 1);
    double maxGradientNorm = 10;
    double adamEpsilon = 1e-8;
    boolean normalizeObservations = true;

    @Nullable
    Engine engine;

    NetworkAgentBuilder(Spec spec, DefaultParts.Described<Architecture> network) {
        super(spec);
        this.defaultNetwork = network;
        this.network = network.value();
        normalizeRewards = true;
    }

    /**
     * The network. The default is two dense layers with layer norm, of 128 or in SAC of 64, and dueling in DQN and PQN.
     */
    public B network(Architecture architecture) {
        network = architecture;
        return self();
    }

    /**
     * Standardizes observations by their running mean and deviation, as will the policy. A part that the network scales
     * itself is left as it is. The default is true.
     */
    public B normalizeObservations(boolean on) {
        normalizeObservations = on;
        return self();
    }

    /** A constant rate for Adam. */
    public B learningRate(double rate) {
        return learningRate(Schedule.constant(Checks.positive("learningRate", rate)));
    }

    /** Adam's rate over the run. By default it falls to 0, from 0.001, or in PQN and PPO from 0.002. */
    public B learningRate(Schedule rate) {
        Checks.notNegative("learningRate", Math.min(rate.at(0), rate.last()));
        learningRate = rate;
        return self();
    }

    /** A longer gradient is scaled down to this norm; infinity for no clipping. The default is 10. */
    public B maxGradientNorm(double norm) {
        Checks.that(norm > 0, "maxGradientNorm must be above 0, but is %s", norm);
        maxGradientNorm = norm;
        return self();
    }

    /** Adam's epsilon. The default is 1e-8, and 1e-5 in PPO. */
    public B adamEpsilon(double epsilon) {
        adamEpsilon = Checks.positive("adamEpsilon", epsilon);
        return self();
    }

    /** What runs the networks. The default is {@link Engine#standard}. */
    public B engine(Engine value) {
        engine = value;
        return self();
    }

    final ObservationScaler scalerFor(Model... models) {
        return normalizeObservations
                ? new ObservationScaler(
                        Stream.of(models).map(model -> model.graph).toList())
                : new ObservationScaler();
    }

    /** A model of this many outputs, whose seed is decided by its role. */
    final Model model(String role, Architecture architecture, int outputs) {
        if (engine == null) {
            engine = Engine.standard();
        }
        Graph graph = architecture.graph(FrameHistory.stacked(spec, frameHistory), outputs);
        Checks.that(
                graph.outputShape().size() == 2 && graph.outputShape().get(0) == outputs,
                "a head must be shaped [%d, values], but is %s",
                outputs,
                graph.outputShape());
        return new Model(graph, engine, Seeds.derive(seed, role), learningRate, maxGradientNorm, adamEpsilon);
    }
}
