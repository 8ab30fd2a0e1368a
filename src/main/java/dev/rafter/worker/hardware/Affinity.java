package dev.rafter.worker.hardware;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;

/**
 * Binds the threads of a team to CPUs, as {@code OMP_PROC_BIND} does. Left alone, a scheduler that saves power can
 * keep two busy threads on one core for a whole measurement. Only Linux is asked: macOS has no such call.
 */
public final class Affinity {
    /** The CPUs in the order in which threads should take them. Empty where binding is not possible, or not wise. */
    private static final List<Integer> CPUS =
            System.getProperty("os.name").equals("Linux") ? new LinuxSystem(Path.of("/")).placement() : List.of();

    private Affinity() {}

    /** Binds the calling thread. A lone thread stays free to move to an idle core, and so do more threads than CPUs. */
    public static void bind(int member, int teamSize) {
        if (applies(teamSize)) {
            allow(List.of(CPUS.get(member)));
        }
    }

    /** Undoes {@link #bind} for the calling thread. */
    public static void release(int teamSize) {
        if (applies(teamSize)) {
            allow(CPUS);
        }
    }

    /** Whether the members of such a team each have a CPU of their own. */
    public static boolean applies(int teamSize) {
        return teamSize > 1 && teamSize <= CPUS.size();
    }

    /** If the system refuses, the thread stays where it was, which is no worse than not having asked. */
    private static void allow(List<Integer> cpus) {
        var mask = new BitSet();
        cpus.forEach(mask::set);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment words = arena.allocateFrom(ValueLayout.JAVA_LONG, mask.toLongArray());
            int _ = (int) Libc.SET_AFFINITY.invokeExact(0, words.byteSize(), words);
        } catch (Throwable e) {
            throw new LinkageError("sched_setaffinity", e);
        }
    }

    /** Linking takes a tenth of a second, which runs on one thread are spared. */
    private static final class Libc {
        static final MethodHandle SET_AFFINITY = Linker.nativeLinker()
                .downcallHandle(
                        Linker.nativeLinker().defaultLookup().findOrThrow("sched_setaffinity"),
                        FunctionDescriptor.of(
                                ValueLayout.JAVA_INT,
                                ValueLayout.JAVA_INT,
                                ValueLayout.JAVA_LONG,
                                ValueLayout.ADDRESS));
    }
}
