package dev.rafter.kernels.gpu.phases;

import dev.rafter.kernels.gpu.DeviceArray.Role;

/** An array in the device's memory. An input is as it was after any number of invocations, or is put right by the next. */
public record Storage(String name, Role role, long bytes) {
    public static Storage doubles(String name, Role role, long length) {
        return new Storage(name, role, length * Double.BYTES);
    }

    public static Storage ints(String name, Role role, long length) {
        return new Storage(name, role, length * Integer.BYTES);
    }
}
