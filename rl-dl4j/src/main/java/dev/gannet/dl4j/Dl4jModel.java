package dev.gannet.dl4j;

import dev.gannet.core.Checks;
import dev.gannet.core.FrameHistory;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Part;
import dev.gannet.core.Policy;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Inputs;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Network;
import dev.gannet.core.network.Node;
import dev.gannet.core.network.Translation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.deeplearning4j.nn.conf.layers.BaseLayer;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A Deeplearning4j model of your own as the torso of a network, under any wrapper and on any engine. Training works on
 * copies, starts from the weights that the model had when this was made, and uses the agent's loss and optimizer.
 *
 * <pre>{@code
 * Dl4jModel torso = Dl4jModel.of(multiLayerNetwork);
 * Agent agent = Dqn.builder(spec).network(Dueling.of(torso)).build();
 * Trainer.of(agent, environments).steps(100_000).run();
 * torso.writeBack(agent.policy());
 * }</pre>
 *
 * <p>A model with one input is given the observation's only part, or else all parts as one vector. One with several is
 * given the parts of the same names. Images are transposed for a model that has its channels first.
 */
public final class Dl4jModel implements Architecture {
    private static final Logger LOG = LoggerFactory.getLogger(Dl4jModel.class);

    private final ModelCopy model;
    /** An agent asks for the torso once for each of its networks. */
    private final Map<List<List<Integer>>, Supplier<ModelNetwork>> checked = new ConcurrentHashMap<>();

    private Dl4jModel(Supplier<ModelCopy> source) {
        Backend.start();
        model = NativeMemory.get(source);
        model.stages.stream()
                .filter(stage -> stage.layer() instanceof BaseLayer layer
                        && (isGiven(layer.getRegularization()) || isGiven(layer.getConstraints())))
                .findFirst()
                .ifPresent(stage -> LOG.warn(
                        "The regularization and constraints of '{}' and any other layer are not applied: the agent's"
                                + " optimizer trains the model.",
                        stage.name()));
    }

    /** The model as it is now. It must have been initialized. */
    public static Dl4jModel of(MultiLayerNetwork model) {
        return new Dl4jModel(() -> ModelCopy.of(model));
    }

    /** The model as it is now. It must have been initialized. Several outputs are laid end to end. */
    public static Dl4jModel of(ComputationGraph model) {
        return new Dl4jModel(() -> ModelCopy.of(model));
    }

    /** A copy of the model as a network, for inputs of these parts, given in the order of the model's inputs. */
    public Network network(Part... parts) {
        return copies(Arrays.stream(parts).map(Part::shape).toList()).get();
    }

    /**
     * The model's outputs for these nodes, one for each of its inputs, which must not depend on a trained layer.
     *
     * @throws IllegalArgumentException with DL4J's reason, if the model does not fit them
     */
    public Node apply(Node... inputs) {
        Supplier<ModelNetwork> copies =
                copies(Arrays.stream(inputs).map(Node::shape).toList());
        return Node.concat(Arrays.stream(inputs).map(Node::flatten).toList()).through(copies::get);
    }

    @Override
    public Node torso(Inputs inputs) {
        return apply(fed(inputs).toArray(Node[]::new));
    }

    /** For a model whose outputs already are the actions' values or logits: the same, with no layer added after it. */
    public Architecture withoutHead() {
        return new Wrapper(this) {
            @Override
            public Node head(Node features, int actions, int values) {
                Checks.that(
                        features.shape().equals(List.of(actions * values)),
                        "without a head the model needs %d outputs, but has %s; a wrapper or a critic needs the head",
                        actions * values,
                        features.shape());
                return features.reshape(actions, values);
            }
        };
    }

    /**
     * Why a policy for these observations would be saved as weights alone, and need this model to be loaded. If there is
     * no reason, it is saved in the library's own layers, and loads and exports without Deeplearning4j.
     *
     * @param spec as the network sees it: with frame history, {@link FrameHistory#stacked}
     */
    public Optional<String> whyNotPortable(Spec spec) {
        return copies(fed(Inputs.of(spec)).stream().map(Node::shape).toList())
                .get()
                .obstacle();
    }

    /**
     * Puts a policy's trained weights into the model that this was made of. Any head stays in the policy.
     *
     * @param policy an agent's, or one read from a file
     * @throws IllegalArgumentException unless the policy runs this model exactly once
     */
    public void writeBack(Policy policy) {
        List<float[]> found = new ArrayList<>();
        if (policy instanceof NetworkPolicy trained) {
            Translation whole = new Translation(trained.graph(), trained.weights());
            for (Graph.Vertex vertex : trained.graph().vertices()) {
                if (vertex.layer() instanceof Layer.Foreign foreign
                        && foreign.weights().equals(model.parameters)) {
                    found.add(whole.weightsOf(vertex.name(), foreign));
                } else {
                    translatedBack(whole, vertex.name() + Translation.SEPARATOR).ifPresent(found::add);
                }
            }
        }
        Checks.that(found.size() == 1, "the policy must run this model once, but does so %d times", found.size());
        NativeMemory.hold(() -> model.writeBack(found.get(0)));
    }

    private Optional<float[]> translatedBack(Translation whole, String prefix) {
        List<String> inputs = model.inputs.stream()
                .map(input -> prefix + ModelTranslator.nameOf(input))
                .toList();
        if (!whole.graph().vertices().stream().map(Graph.Vertex::name).toList().containsAll(inputs)) {
            return Optional.empty();
        }
        ModelTranslator translator = new ModelTranslator(
                model, inputs.stream().map(whole.graph()::shape).toList());
        return translator.obstacle().isPresent() ? Optional.empty() : translator.translateBack(whole, prefix);
    }

    private List<Node> fed(Inputs inputs) {
        if (model.inputs.size() > 1) {
            return model.inputs.stream().map(inputs::part).toList();
        }
        return List.of(inputs.names().size() == 1 ? inputs.part(inputs.names().get(0)) : inputs.flat());
    }

    private Supplier<ModelNetwork> copies(List<List<Integer>> shapes) {
        Checks.that(
                shapes.size() == model.inputs.size(),
                "the model has the inputs %s, but was given %d",
                model.inputs,
                shapes.size());
        return checked.computeIfAbsent(shapes, unused -> {
            Supplier<ModelNetwork> copies = ModelNetwork.copies(model, shapes);
            copies.get()
                    .obstacle()
                    .ifPresent(reason -> LOG.warn(
                            "The model has no translation: {}. A policy trained on it is saved with all its weights, but cannot"
                                    + " be exported, and loads only with PolicyFile.load(file, architecture).",
                            reason));
            return copies;
        });
    }

    private static boolean isGiven(@Nullable List<?> settings) {
        return settings != null && !settings.isEmpty();
    }
}
