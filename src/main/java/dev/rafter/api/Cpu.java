package dev.rafter.api;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** Facts about the processor, as constants, so that the JIT drops the branches that do not apply. */
public final class Cpu {
    /** Whether there is a fused multiply-add instruction. Without one, Java's {@code fma} is a thousand times slower. */
    public static final boolean HAS_FMA =
            Boolean.parseBoolean(ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                    .getVMOption("UseFMA")
                    .getValue());

    private Cpu() {}
}
