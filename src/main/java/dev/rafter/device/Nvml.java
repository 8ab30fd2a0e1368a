package dev.rafter.device;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.rafter.model.Energy;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;

/** A card's energy counter and power limit, from the management library that comes with NVIDIA's driver. */
record Nvml(NativeLibrary library, MemorySegment card) implements PowerSource {
    /** NVML numbers the cards in another order than CUDA does, so a card is found by its place on the bus. */
    static Optional<PowerSource> find(Supplier<String> busId) {
        MemorySegment handle = Arena.ofAuto().allocate(ADDRESS);
        return NativeLibrary.load(Platform.current() == Platform.WINDOWS ? "nvml.dll" : "libnvidia-ml.so.1")
                .filter(library -> succeeds(library, "nvmlInit_v2")
                        && succeeds(
                                library,
                                "nvmlDeviceGetHandleByPciBusId_v2",
                                Arena.ofAuto().allocateFrom(busId.get()),
                                handle))
                .map(library -> new Nvml(library, handle.get(ADDRESS, 0)));
    }

    @Override
    public Energy.Basis basis() {
        return Energy.Basis.NVML;
    }

    /** Cards before Volta have no counter. */
    @Override
    public OptionalDouble joules() {
        MemorySegment millijoules = Arena.ofAuto().allocate(JAVA_LONG);
        return succeeds(library, "nvmlDeviceGetTotalEnergyConsumption", card, millijoules)
                ? OptionalDouble.of(millijoules.get(JAVA_LONG, 0) * 1e-3)
                : OptionalDouble.empty();
    }

    /** The counter may move only ten times a second. */
    @Override
    public double leastSeconds() {
        return 0.4;
    }

    @Override
    public OptionalDouble limitWatts() {
        MemorySegment milliwatts = Arena.ofAuto().allocate(JAVA_INT);
        return succeeds(library, "nvmlDeviceGetEnforcedPowerLimit", card, milliwatts) && milliwatts.get(JAVA_INT, 0) > 0
                ? OptionalDouble.of(milliwatts.get(JAVA_INT, 0) * 1e-3)
                : OptionalDouble.empty();
    }

    private static boolean succeeds(NativeLibrary library, String function, Object... arguments) {
        try {
            return library.status(function, arguments) == 0;
        } catch (NoSuchElementException olderLibrary) {
            return false;
        }
    }
}
