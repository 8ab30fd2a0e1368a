package dev.rafter.cli;

import dev.rafter.lab.Effort;
import dev.rafter.lab.Lab;
import dev.rafter.model.Machine;
import dev.rafter.text.Problem;
import picocli.CommandLine.Option;

/** The options of every command that asks about a device. */
class CommonOptions {
    @Option(names = "--json", order = 20, descriptionKey = "cli.help.json")
    boolean json;

    @Option(names = "--device", paramLabel = "DEVICE", order = 15, descriptionKey = "cli.help.device")
    String device = Machine.CPU;

    /** The lab for the chosen device. */
    Lab lab(Context context) {
        if (!device.strip().equalsIgnoreCase(Machine.CPU)) {
            throw Problem.badInput("cli.no-device", device, Machine.CPU);
        }
        return context.lab(effort(context.effort()));
    }

    Effort effort(Effort usual) {
        return usual;
    }
}
