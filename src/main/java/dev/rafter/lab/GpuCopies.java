package dev.rafter.lab;

import dev.rafter.model.KernelInfo;
import dev.rafter.model.Launch;
import dev.rafter.model.Precision;
import dev.rafter.model.Source;
import dev.rafter.text.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Collectors;

/** A built-in GPU step as a user's own file: its source, under the declarations that launch it as the ladder does. */
public final class GpuCopies {
    private GpuCopies() {}

    /** {@code params} are as typed, and become the file's defaults. Throws a {@link Problem} if the step has no copy. */
    public static Source of(KernelInfo kernel, KernelInfo.StepInfo step, Map<String, String> params) {
        Properties known = declarations();
        String launch = known.getProperty(kernel.id() + "." + step.id());
        if (launch == null || step.blocks() == null) {
            throw Problem.badInput("cuda.no-copy", kernel.id() + ":" + step.id());
        }
        Map<String, String> all = Parameters.of(kernel, step, params);
        int block = Integer.parseInt(all.getOrDefault(Launch.BLOCK, "0"));
        var lines = new ArrayList<String>();
        lines.add("n = " + all.get("n") + "; precision = " + all.get(Precision.PARAMETER));
        lines.add(launch.replace("THREADS", Integer.toString(block)).replace("WARPS", Integer.toString(block / 32)));
        lines.addAll(List.of(known.getProperty(kernel.id(), "").split(" \\| ", -1)));
        return new Source(
                kernel.id() + "-" + step.source().file(),
                lines.stream().map(line -> "// rafter: " + line + "\n").collect(Collectors.joining())
                        + "\n"
                        + step.source().text().replaceAll("\\s*// builds:.*", ""));
    }

    private static Properties declarations() {
        try (InputStream in = Objects.requireNonNull(GpuCopies.class.getResourceAsStream("/gpu/copies.properties"))) {
            var properties = new Properties();
            properties.load(in);
            return properties;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
