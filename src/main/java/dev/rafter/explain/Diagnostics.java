package dev.rafter.explain;

import dev.rafter.model.Inspection;
import dev.rafter.model.Source;
import dev.rafter.text.Messages;
import java.util.ArrayList;
import java.util.List;

/** A compiler's remarks as plain text, in the form that editors and terminals link to their lines. */
public final class Diagnostics {
    /** The later ones mostly follow from the first. */
    private static final int MOST_SHOWN = 5;

    private static final int MOST_COLUMNS = 160;

    private Diagnostics() {}

    public static String of(Source source, List<Inspection.Diagnostic> diagnostics) {
        List<String> lines = source.text().lines().toList();
        var text = new ArrayList<String>();
        for (Inspection.Diagnostic each : diagnostics.stream().limit(MOST_SHOWN).toList()) {
            text.add(source.file() + (each.line() > 0 ? ":" + each.line() : "") + ": " + each.message());
            String line = each.line() > 0 && each.line() <= lines.size() ? lines.get(each.line() - 1) : "";
            if (!line.isBlank() && line.length() <= MOST_COLUMNS) {
                text.add(line);
                if (each.column() > 0 && each.column() <= line.length() + 1) {
                    text.add(line.substring(0, each.column() - 1).replaceAll("[^\\t]", " ") + "^");
                }
            }
        }
        if (diagnostics.size() > MOST_SHOWN) {
            text.add(Messages.get("explain.more-errors", diagnostics.size() - MOST_SHOWN));
        }
        return String.join("\n", text);
    }
}
