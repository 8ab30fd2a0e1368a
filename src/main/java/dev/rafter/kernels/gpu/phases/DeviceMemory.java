package dev.rafter.kernels.gpu.phases;

import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;

/** Copies whole arrays. Values are asked for once each and in order, so a large input needs no copy on the host. */
public interface DeviceMemory {
    void writeDoubles(Storage array, IntToDoubleFunction values);

    void writeInts(Storage array, IntUnaryOperator values);

    double[] readDoubles(Storage array);

    int[] readInts(Storage array);
}
