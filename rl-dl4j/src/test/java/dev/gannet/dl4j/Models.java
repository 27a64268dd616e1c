package dev.gannet.dl4j;

import static org.nd4j.linalg.activations.Activation.ELU;
import static org.nd4j.linalg.activations.Activation.IDENTITY;
import static org.nd4j.linalg.activations.Activation.RELU;
import static org.nd4j.linalg.activations.Activation.TANH;

import org.deeplearning4j.nn.conf.CNN2DFormat;
import org.deeplearning4j.nn.conf.ConvolutionMode;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.graph.ElementWiseVertex;
import org.deeplearning4j.nn.conf.graph.MergeVertex;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.conf.layers.ActivationLayer;
import org.deeplearning4j.nn.conf.layers.BatchNormalization;
import org.deeplearning4j.nn.conf.layers.ConvolutionLayer;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.conf.layers.DropoutLayer;
import org.deeplearning4j.nn.conf.layers.GlobalPoolingLayer;
import org.deeplearning4j.nn.conf.layers.Layer;
import org.deeplearning4j.nn.conf.layers.OutputLayer;
import org.deeplearning4j.nn.conf.layers.PoolingType;
import org.deeplearning4j.nn.conf.layers.SubsamplingLayer;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.nd4j.linalg.learning.config.Sgd;
import org.nd4j.linalg.lossfunctions.LossFunctions.LossFunction;

/** Models as a user of DL4J would write them. */
final class Models {
    private Models() {}

    static MultiLayerNetwork stack(InputType input, Layer... layers) {
        MultiLayerNetwork model = new MultiLayerNetwork(
                settings().list(layers).setInputType(input).build());
        model.init();
        return model;
    }

    static MultiLayerNetwork overDoors(Layer... layers) {
        return stack(InputType.feedForward(Doors.SPEC.size()), layers);
    }

    static MultiLayerNetwork withDropout() {
        return overDoors(dense(16), new DropoutLayer(0.9), dense(8));
    }

    static MultiLayerNetwork untranslatable() {
        return overDoors(new DenseLayer.Builder().nOut(8).activation(ELU).build());
    }

    /** For an image of 6 by 4 by 3. */
    static MultiLayerNetwork convolutional(CNN2DFormat format) {
        return stack(
                InputType.convolutional(6, 4, 3, format),
                convolution(5, format),
                new BatchNormalization.Builder().eps(1e-3).build(),
                new ActivationLayer(RELU),
                new SubsamplingLayer.Builder(PoolingType.MAX)
                        .kernelSize(2, 2)
                        .stride(2, 2)
                        .dataFormat(format)
                        .build(),
                new DenseLayer.Builder().nOut(7).hasBias(false).activation(TANH).build(),
                output(2));
    }

    /** Reads both parts of {@link Doors}, in the other order. */
    static ComputationGraph branching(CNN2DFormat format) {
        ComputationGraph model = new ComputationGraph(settings()
                .graphBuilder()
                .addInputs("hint", "map")
                .setInputTypes(InputType.feedForward(3), InputType.convolutional(4, 4, 2, format))
                .addLayer("first", convolution(3, format), "map")
                .addLayer("rectified", new ActivationLayer(RELU), "first")
                .addLayer("second", convolution(3, format), "rectified")
                .addVertex("residual", new ElementWiseVertex(ElementWiseVertex.Op.Add), "first", "second")
                .addVertex("stacked", new MergeVertex(), "residual", "map")
                .addLayer("pooled", new GlobalPoolingLayer(PoolingType.AVG), "stacked")
                .addLayer("seen", dense(4), "stacked")
                .addVertex("all", new MergeVertex(), "hint", "pooled", "seen")
                .addLayer("out", output(6), "all")
                .setOutputs("out")
                .build());
        model.init();
        return model;
    }

    static Layer dense(int units) {
        return new DenseLayer.Builder().nOut(units).activation(TANH).build();
    }

    static Layer output(int units) {
        return new OutputLayer.Builder(LossFunction.L2)
                .nOut(units)
                .activation(IDENTITY)
                .build();
    }

    static Layer convolution(int filters, CNN2DFormat format) {
        return new ConvolutionLayer.Builder(3, 3)
                .nOut(filters)
                .convolutionMode(ConvolutionMode.Same)
                .dataFormat(format)
                .activation(IDENTITY)
                .build();
    }

    private static NeuralNetConfiguration.Builder settings() {
        return new NeuralNetConfiguration.Builder()
                .seed(1)
                .biasInit(0.1)
                .updater(new Sgd(1))
                .miniBatch(false);
    }
}
