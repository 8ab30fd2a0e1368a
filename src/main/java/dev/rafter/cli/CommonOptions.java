package dev.rafter.cli;

import dev.rafter.lab.Effort;
import dev.rafter.lab.Lab;
import dev.rafter.model.Device;
import dev.rafter.model.Machine;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that asks about a device. */
class CommonOptions {
    @Option(names = "--json", order = 20, descriptionKey = "cli.help.json")
    boolean json;

    @Option(
            names = "--device",
            paramLabel = "${bundle:cli.label.device}",
            order = 15,
            descriptionKey = "cli.help.device")
    @Nullable
    String device;

    Lab lab(Context context) {
        return context.lab(effort(context.effort()));
    }

    /** The CPU, unless another device was named. */
    Device device(Lab lab) throws InterruptedException {
        return lab.device(Objects.requireNonNullElse(device, Machine.CPU));
    }

    Effort effort(Effort usual) {
        return usual;
    }
}
