package dev.rafter.kernels.bigmul.gpu;

import dev.rafter.kernels.bigmul.Operands;
import dev.rafter.kernels.gpu.DeviceArray.Role;
import dev.rafter.kernels.gpu.Simt;
import dev.rafter.kernels.gpu.phases.DeviceMemory;
import dev.rafter.kernels.gpu.phases.Storage;

/**
 * What every step starts from and ends with: the operands in words of 32 bits, and the sum of each column of the
 * product in three words.
 */
final class Words {
    /** Of each operand. */
    final int count;

    final int columns;
    final Storage operands;
    final Storage sums;

    private final Operands problem;

    Words(Operands problem) {
        this.problem = problem;
        count = 2 * problem.limbs();
        columns = 2 * count - 1;
        operands = Storage.ints("operands", Role.INPUT, 2L * count);
        sums = Storage.ints("sums", Role.RESULT, 3L * columns);
    }

    void upload(DeviceMemory memory) {
        memory.writeInts(
                operands, i -> (int) ((i < count ? problem.a() : problem.b())[i % count / 2] >>> (i % 2 * 32)));
    }

    /** Adds the overlapping sums up and passes the carries on. This pass is the host's, and is not timed. */
    long[] product(DeviceMemory memory) {
        int[] thirds = memory.readInts(sums);
        long[] product = new long[count];
        long carried = 0;
        for (int word = 0; word < 2 * count; word++) {
            for (int third = 0; third < 3; third++) {
                int column = word - third;
                carried +=
                        column >= 0 && column < columns ? Integer.toUnsignedLong(thirds[third * columns + column]) : 0;
            }
            product[word / 2] |= (carried & 0xFFFF_FFFFL) << (word % 2 * 32);
            carried >>>= 32;
        }
        return product;
    }

    /** The three stores that end a column. */
    void declareStores(Simt s, Simt.Index column) {
        Simt.Array array = s.global("sums").ints();
        array.store("sums[column]", column);
        array.store("sums[columns + column]", t -> columns + column.of(t));
        array.store("sums[2 * columns + column]", t -> 2 * columns + column.of(t));
    }
}
