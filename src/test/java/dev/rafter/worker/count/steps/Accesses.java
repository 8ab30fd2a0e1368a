package dev.rafter.worker.count.steps;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.rafter.api.Setup;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** One access of each kind, each to data with a name of its own. */
public final class Accesses extends Fixture {
    private static final VectorSpecies<Double> PAIR = DoubleVector.SPECIES_128;

    final byte[] bytes = new byte[4];
    final char[] chars = new char[4];
    final long[] longs = new long[4];
    final String[] strings = new String[4];
    final float[] floats = new float[8];
    final double[] whole = new double[8], masked = new double[8], gathered = new double[8];
    final double[] source = new double[100], target = new double[100], unused = new double[1];
    final int[] filled = new int[100];
    final MemorySegment scalars = Arena.ofAuto().allocate(64, 64),
            vectors = Arena.ofAuto().allocate(64, 64);
    final MemorySegment onHeap = MemorySegment.ofArray(new double[10]);
    final int[] map = {5, 1};

    public Accesses(Setup setup) {}

    @Override
    public void reset() {
        unused[0] = 0;
    }

    @Override
    public void run() {
        bytes[1] = (byte) chars[2];
        longs[bytes.length > 2 ? 1 : 2]++;
        strings[0] = "";
        if (longs.length == 0) {
            unused[0] = 1;
        }
        Helper.clear(floats);
        var order = ByteOrder.nativeOrder();
        DoubleVector.fromArray(PAIR, whole, 2).intoArray(masked, 7, PAIR.indexInRange(7, 8));
        DoubleVector.fromArray(PAIR, gathered, 1, map, 0).intoMemorySegment(vectors, 16, order);
        DoubleVector.fromMemorySegment(PAIR, vectors, 56, order, PAIR.indexInRange(7, 8))
                .intoArray(whole, 0);
        scalars.setAtIndex(JAVA_DOUBLE, 7, scalars.get(JAVA_INT, 60));
        onHeap.asSlice(8).copyFrom(scalars.asSlice(0, 40));
        System.arraycopy(source, 10, target, 0, 90);
        Arrays.fill(filled, 5, 55, 1);
        onHeap.fill((byte) 0);
    }

    static final class Helper {
        private Helper() {}

        static void clear(float[] lanes) {
            FloatVector.zero(FloatVector.SPECIES_128).intoArray(lanes, 4);
        }
    }
}
