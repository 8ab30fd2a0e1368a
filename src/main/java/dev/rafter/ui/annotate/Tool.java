package dev.rafter.ui.annotate;

import dev.rafter.chart.Figure;
import dev.rafter.model.json.Json;
import dev.rafter.text.Messages;

/** What a press on the chart does. */
public enum Tool {
    SELECT,
    NOTE,
    ARROW,
    REGION,
    COMPUTE_ROOF,
    MEMORY_ROOF;

    /** A chart of elements moved has slopes, but no operations for a compute roof to bound. */
    public boolean suits(Figure figure) {
        return switch (this) {
            case SELECT, NOTE, ARROW, REGION -> true;
            case MEMORY_ROOF -> figure.takesRoofs();
            case COMPUTE_ROOF ->
                figure.takesRoofs() && !String.valueOf(figure.key()).startsWith("copying/");
        };
    }

    String label() {
        return Messages.get("annotate.tool." + Json.id(this));
    }

    String about() {
        return Messages.get("annotate.about." + Json.id(this));
    }

    String hint() {
        return Messages.get("annotate.hint.tool." + Json.id(this));
    }
}
