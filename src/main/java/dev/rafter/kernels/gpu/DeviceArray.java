package dev.rafter.kernels.gpu;

import dev.rafter.model.Precision;

/**
 * An array of {@code real} in the device's memory. The worker allocates and fills it.
 *
 * @param seed for an input, that of its values in {@link Inputs}
 * @param centre what is added to each of them
 */
public record DeviceArray(String name, Role role, long length, long seed, double centre) {
    public enum Role {
        INPUT,
        RESULT,
        SCRATCH
    }

    public static DeviceArray input(String name, long length, long seed) {
        return new DeviceArray(name, Role.INPUT, length, seed, 0);
    }

    public static DeviceArray result(String name, long length) {
        return new DeviceArray(name, Role.RESULT, length, 0, 0);
    }

    public static DeviceArray scratch(String name, long length) {
        return new DeviceArray(name, Role.SCRATCH, length, 0, 0);
    }

    /** The same input, with its values moved from around zero to around {@code value}. */
    public DeviceArray around(double value) {
        return new DeviceArray(name, role, length, seed, value);
    }

    public long bytes(Precision precision) {
        return length * precision.bytes();
    }
}
