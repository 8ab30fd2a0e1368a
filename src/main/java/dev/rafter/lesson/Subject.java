package dev.rafter.lesson;

import dev.rafter.lab.Plan;
import dev.rafter.lab.Request;
import dev.rafter.model.Device;
import dev.rafter.model.Inventory;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Level;
import dev.rafter.model.WorkingSets;
import dev.rafter.text.Problem;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A built-in step with its settings. Its threads and its size may depend on the machine.
 *
 * @param params in their one spelling
 * @param threads a number, {@link #HALF} or {@link #ALL}
 * @param data the level that is to hold the data, which then decides the size
 */
public record Subject(
        String kernel,
        String step,
        Map<String, String> params,
        String threads,
        @Nullable Level data) {
    static final String ALL = "all";
    static final String HALF = "half";

    /** Throws a {@link Problem} when the device has no such level. */
    public Request request(Device device) {
        var request = new Request(device.id(), kernel, step, params, null, null);
        if (!(device instanceof Inventory cpu)) {
            return request;
        }
        int count = threadsAmong(threads, cpu.hardware().threads());
        KernelInfo info = Plan.kernel(cpu, kernel);
        if (info.step(step).filter(KernelInfo.StepInfo::threaded).isEmpty()) {
            return sized(request, cpu, info, 1);
        }
        return sized(request.withThreads(count), cpu, info, count);
    }

    static int threadsAmong(String threads, int all) {
        return switch (threads) {
            case ALL -> all;
            case HALF -> Math.max(1, all / 2);
            default -> Integer.parseInt(threads);
        };
    }

    /** As much data as that level's roof was measured with. */
    private Request sized(Request request, Inventory cpu, KernelInfo info, int count) {
        if (data == null) {
            return request;
        }
        Long each =
                WorkingSets.perThread(cpu.hardware(), count, cpu.memoryBytes()).get(data);
        if (each == null) {
            throw Problem.badInput("lesson.no-level", data);
        }
        double size = Math.max(1, info.footprint().parameterAt((double) each * count));
        long rounded = new BigDecimal(size)
                .round(new MathContext(2, RoundingMode.DOWN))
                .longValue();
        return request.withParam(info.footprint().parameter(), Long.toString(rounded));
    }
}
