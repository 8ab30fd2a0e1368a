package dev.rafter.kernels.gpu.phases;

/**
 * What a launch executes. Operations are counted as on the CPU.
 *
 * @param ints arithmetic and logic on data, but not on addresses or the counters of loops
 * @param copied the elements moved by a kernel that does no arithmetic
 * @param bytes its inputs and its outputs, once each
 */
public record Work(double fp64, double ints, double copied, double bytes) {
    public static final Work NONE = new Work(0, 0, 0, 0);

    public static Work fp64(double operations, double bytes) {
        return new Work(operations, 0, 0, bytes);
    }

    public static Work ints(double operations, double bytes) {
        return new Work(0, operations, 0, bytes);
    }

    public static Work copying(double elements, double bytes) {
        return new Work(0, 0, elements, bytes);
    }

    public Work plus(Work other) {
        return new Work(fp64 + other.fp64, ints + other.ints, copied + other.copied, bytes + other.bytes);
    }
}
