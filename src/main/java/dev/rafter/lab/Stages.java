package dev.rafter.lab;

import dev.rafter.model.json.Json;
import dev.rafter.protocol.Event;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import dev.rafter.text.Units;

/** Tells an observer how far one run has got. The stages share one bar, each with about its usual part of the time. */
record Stages(String name, Observer observer) {
    void report(Event event) {
        switch (event) {
            case Event.Progress(Event.Stage stage, double fraction) -> report(Json.id(stage), fraction);
            case Event.Running(int line, double seconds) ->
                observer.progress(
                        Messages.get("lab.activity.running", name, Integer.toString(line), Units.seconds(seconds)),
                        0.1);
            case Event.Refused(String message) -> throw Problem.badInput("lab.as-said", message);
            default -> {}
        }
    }

    void report(String stage, double fraction) {
        double overall = switch (stage) {
            case "set-up" -> 0.02;
            case "check" -> 0.1;
            case "warm-up" -> 0.2;
            case "measure" -> 0.3 + 0.25 * fraction;
            case "compare" -> 0.55;
            case "count" -> 0.55 + 0.35 * fraction;
            default -> 0.9;
        };
        observer.progress(Messages.get("lab.activity." + stage, name), overall);
    }
}
