package dev.gannet.examples.dl4j;

import dev.gannet.agents.Ppo;
import dev.gannet.core.Agent;
import dev.gannet.core.Evaluation;
import dev.gannet.core.Policy;
import dev.gannet.core.Trainer;
import dev.gannet.dl4j.Dl4jModel;
import dev.gannet.envs.classic.CartPole;
import dev.gannet.nn.Mlp;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.nd4j.linalg.activations.Activation;

/** Trains a Deeplearning4j model as the torso of a PPO agent. Given a file's name, it saves the policy there. */
public final class OwnDl4jModel {
    private OwnDl4jModel() {}

    /** Trains on CartPole, and scores the policy. */
    public static void main(String[] arguments) throws IOException {
        MultiLayerNetwork model = new MultiLayerNetwork(new NeuralNetConfiguration.Builder()
                .seed(1)
                .activation(Activation.TANH)
                .list(
                        new DenseLayer.Builder().nIn(4).nOut(64).build(),
                        new DenseLayer.Builder().nIn(64).nOut(64).build())
                .build());
        model.init();

        Dl4jModel torso = Dl4jModel.of(model);
        Agent agent = Ppo.builder(new CartPole().spec())
                .network(torso)
                .critic(Mlp.of(64, 64))
                .learningRate(0.001)
                .seed(1)
                .build();
        Trainer.of(agent, CartPole::new).steps(60_000).run();

        // The model now has the trained weights, for use in Deeplearning4j.
        torso.writeBack(agent.policy());

        // The saved policy is made of Gannet's own layers, so it loads and runs without Deeplearning4j.
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        agent.policy().save(file);
        Policy portable = Policy.load(new ByteArrayInputStream(file.toByteArray()));
        System.out.println(Evaluation.of(CartPole::new).episodes(100).run(portable));
        if (arguments.length > 0) {
            portable.save(Path.of(arguments[0]));
        }
    }
}
