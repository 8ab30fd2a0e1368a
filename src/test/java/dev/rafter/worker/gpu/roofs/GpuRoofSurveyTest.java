package dev.rafter.worker.gpu.roofs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.device.Drivers;
import dev.rafter.device.GpuDevice;
import dev.rafter.device.TestTools;
import dev.rafter.lab.child.JvmOptions;
import dev.rafter.lab.child.QuickWorkers;
import dev.rafter.model.Level;
import dev.rafter.model.Origin;
import dev.rafter.model.Roof;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Job;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GpuRoofSurveyTest {
    @Test
    void poclGetsEveryRoofAsItComes() throws InterruptedException {
        var reports = new ArrayList<Event.RoofsSoFar>();
        QuickWorkers.STANDARD.run(
                new Job.MeasureGpuRoofs(TestTools.pocl(), 0.1), JvmOptions.gpu(), Duration.ofMinutes(5), event -> {
                    if (event instanceof Event.RoofsSoFar report) {
                        reports.add(report);
                    }
                });
        assertThat(reports)
                .hasSizeGreaterThan(2)
                .map(Event.RoofsSoFar::fraction)
                .isSorted()
                .endsWith(1.0);
        List<Roof> roofs = reports.getLast().roofs();
        // Whether an L2 shows is a matter of speed.
        assertThat(roofs)
                .map(Roof::name)
                .filteredOn(name -> !name.equals("L2"))
                .containsExactly(
                        "FP64 FMA", "FP32 FMA", "INT SIMD", "SHARED", "DRAM", "Host to device", "Device to host");
        assertThat(roofs).allSatisfy(roof -> {
            assertThat(roof.perSecond()).isFinite().isPositive();
            assertThat(roof.threads()).isNull();
            assertThat(roof.origin()).isEqualTo(Origin.MEASURED);
            if (roof instanceof Roof.Memory memory) {
                assertThat(memory.perSecond())
                        .isEqualTo(Collections.max(memory.mixes().values()));
                if (memory.level() == Level.DRAM) {
                    assertThat(memory.mixes()).containsOnlyKeys("load", "load4", "copy", "update", "triad");
                }
            }
        });
    }

    @Test
    void aSmallGpuIsMeasuredWithinItsLimitsAndWithoutFp64() {
        TestTools.Child child = TestTools.inChild(OnSmallGpu.class, Map.of(), TestTools.pocl());
        assertThat(child.status()).as(child.output()).isZero();
        assertThat(child.output())
                .contains("FP32 FMA", "INT SIMD", "SHARED", "DRAM", "Device to host")
                .doesNotContain("FP64");
    }

    static final class OnSmallGpu {
        private OnSmallGpu() {}

        public static void main(String[] args) {
            try (GpuDevice device =
                    new Disguised(Drivers.open(args[0]), Disguised.smallGpu(256), (_, launch) -> launch.run())) {
                GpuRoofSurvey.measure(device, 0.1, System.out::println);
            }
        }
    }
}
