package dev.rafter;

import dev.rafter.cli.Cli;
import dev.rafter.cli.Context;
import dev.rafter.ui.Window;

/** Joins the two fronts. */
public final class Main {
    private Main() {}

    // A method reference would load the window's class, and JavaFX with it, for every command.
    public static void main(String[] arguments) {
        System.exit(Cli.execute(Context.system(study -> Window.open(study)), arguments));
    }
}
