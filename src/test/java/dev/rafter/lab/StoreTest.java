package dev.rafter.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Ceiling;
import dev.rafter.model.Constructed;
import dev.rafter.model.Inventory;
import dev.rafter.model.Machine;
import dev.rafter.model.Origin;
import dev.rafter.model.Precision;
import dev.rafter.model.Roof;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
    @Test
    void aStoredVectorRoofFarBelowTheScalarOneIsPassedOver(@TempDir Path home) {
        Machine machine = Constructed.desktop(2);
        var cpu = new Inventory(machine.hardware(), 8L << 30, List.of());
        var store = new Store(home, home);
        store.keep(
                cpu,
                machine.withRoofs(Stream.concat(machine.roofs().stream(), Stream.of(simd(1, 0.2e9), simd(2, 48e9)))
                        .toList()));

        assertThat(store.machine(cpu).orElseThrow().roofs())
                .containsAll(machine.roofs())
                .contains(simd(2, 48e9))
                .doesNotContain(simd(1, 0.2e9));
    }

    private static Roof simd(int threads, double perSecond) {
        return new Roof.Compute(Precision.FP64, Ceiling.SIMD, "FP64 SIMD", threads, Origin.MEASURED, perSecond, 0.0);
    }
}
