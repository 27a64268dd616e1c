package dev.gannet.dl4j;

import java.util.List;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** Copies between Java's arrays and ND4J's. In Java's the last axis varies fastest. */
final class Values {
    private Values() {}

    static INDArray array(float[] values, long... shape) {
        return Nd4j.create(values, shape, 'c');
    }

    static float[] of(INDArray array) {
        return array.castTo(DataType.FLOAT).dup('c').data().asFloat();
    }

    /** The same run of columns from each row of a table. */
    static INDArray columns(float[] table, int first, int stride, int rows, int width) {
        float[] values = new float[rows * width];
        for (int row = 0; row < rows; row++) {
            System.arraycopy(table, first + row * stride, values, row * width, width);
        }
        return array(values, rows, width);
    }

    static int size(List<Integer> shape) {
        return shape.stream().reduce(1, Math::multiplyExact);
    }
}
