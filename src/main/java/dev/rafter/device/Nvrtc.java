package dev.rafter.device;

import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.rafter.text.Problem;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;

/** NVIDIA's run-time compiler, from release 11.2 on. It needs neither a GPU nor a driver. */
final class Nvrtc {
    private static final int ERROR_COMPILATION = 6;

    private final NativeLibrary library;

    /** {@code cubin} is machine code, and has no bytes unless a real architecture was asked for. */
    record Output(String ptx, MemorySegment cubin) {}

    /**
     * What to compile for.
     *
     * @param architecture such as 86
     * @param machineCode whether the driver is given machine code in place of PTX
     */
    record Target(int architecture, boolean machineCode) {
        /**
         * A driver reads PTX up to its own release, and machine code of its own major release. PTX serves every later
         * card too, and machine code only those of the same major capability.
         */
        static Optional<Target> of(int compiler, List<Integer> architectures, int driver, int device) {
            boolean machineCode = compiler > driver;
            return architectures.stream()
                    .filter(known -> known <= device)
                    .filter(known -> !machineCode || (compiler / 1000 == driver / 1000 && known / 10 == device / 10))
                    .max(Integer::compare)
                    .map(known -> new Target(known, machineCode));
        }

        String option() {
            return "--gpu-architecture=" + (machineCode ? "sm_" : "compute_") + architecture;
        }
    }

    Nvrtc(NativeLibrary library) {
        this.library = library;
    }

    /** As a driver writes it: 12040 for 12.4. */
    int version() {
        MemorySegment parts = Arena.ofAuto().allocate(JAVA_INT, 2);
        call("nvrtcVersion", parts, parts.asSlice(Integer.BYTES));
        return 1000 * parts.getAtIndex(JAVA_INT, 0) + 10 * parts.getAtIndex(JAVA_INT, 1);
    }

    List<Integer> architectures() {
        MemorySegment count = Arena.ofAuto().allocate(JAVA_INT);
        call("nvrtcGetNumSupportedArchs", count);
        MemorySegment all = Arena.ofAuto().allocate(JAVA_INT, count.get(JAVA_INT, 0));
        call("nvrtcGetSupportedArchs", all);
        return all.elements(JAVA_INT).map(each -> each.get(JAVA_INT, 0)).toList();
    }

    /** Throws {@link CompileErrors} if the source does not compile. */
    Output compile(String name, String source, List<String> options) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment handle = arena.allocate(ADDRESS);
            call("nvrtcCreateProgram", handle, arena.allocateFrom(source), arena.allocateFrom(name), 0, NULL, NULL);
            MemorySegment program = handle.get(ADDRESS, 0);
            MemorySegment list = arena.allocate(ADDRESS, options.size());
            for (int i = 0; i < options.size(); i++) {
                list.setAtIndex(ADDRESS, i, arena.allocateFrom(options.get(i)));
            }
            try {
                int status = library.status("nvrtcCompileProgram", program, options.size(), list);
                String log = fetch("nvrtcGetProgramLog", program).getString(0);
                if (status == ERROR_COMPILATION) {
                    throw new CompileErrors(log);
                }
                if (status != 0) {
                    throw Problem.failed("device.nvrtc.failed", ("nvrtcCompileProgram: " + status + " " + log).strip());
                }
                boolean machineCode = options.stream().anyMatch(option -> option.contains("=sm_"));
                return new Output(
                        fetch("nvrtcGetPTX", program).getString(0),
                        machineCode ? fetch("nvrtcGetCUBIN", program) : NULL);
            } finally {
                call("nvrtcDestroyProgram", handle);
            }
        }
    }

    private MemorySegment fetch(String function, MemorySegment program) {
        MemorySegment size = Arena.ofAuto().allocate(JAVA_LONG);
        call(function + "Size", program, size);
        MemorySegment bytes = Arena.ofAuto().allocate(size.get(JAVA_LONG, 0) + 1, Long.BYTES);
        call(function, program, bytes);
        return bytes;
    }

    private void call(String function, Object... arguments) {
        int status = library.status(function, arguments);
        if (status != 0) {
            throw Problem.failed("device.nvrtc.failed", function + ": " + status);
        }
    }
}
