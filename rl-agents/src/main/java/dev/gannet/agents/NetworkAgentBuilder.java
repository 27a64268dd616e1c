package dev.gannet.agents;

import dev.gannet.core.Checks;
import dev.gannet.core.FrameHistory;
import dev.gannet.core.Schedule;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Engine;
import dev.gannet.core.network.Graph;
import org.jspecify.annotations.Nullable;

/**
 * The settings of every algorithm that trains networks with Adam.
 *
 * @param <B> the builder itself
 */
public abstract class NetworkAgentBuilder<B extends NetworkAgentBuilder<B>> extends AgentBuilder<B> {
    Architecture network;
    Schedule learningRate = Schedule.constant(5e-4);
    double maxGradientNorm = 10;
    double adamEpsilon = 1e-8;

    @Nullable
    Engine engine;

    NetworkAgentBuilder(Spec spec, Architecture network) {
        super(spec);
        this.network = network;
    }

    /** The network. The default is two dense layers. */
    public B network(Architecture architecture) {
        network = architecture;
        return self();
    }

    /** Adam's rate. The default is 0.0005. */
    public B learningRate(double rate) {
        return learningRate(Schedule.constant(Checks.positive("learningRate", rate)));
    }

    /** Adam's rate over the run. */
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

    /** Adam's epsilon. The default is 1e-8. */
    public B adamEpsilon(double epsilon) {
        adamEpsilon = Checks.positive("adamEpsilon", epsilon);
        return self();
    }

    /** What runs the networks. The default is {@link Engine#standard}. */
    public B engine(Engine value) {
        engine = value;
        return self();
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
