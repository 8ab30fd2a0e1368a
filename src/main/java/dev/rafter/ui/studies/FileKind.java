package dev.rafter.ui.studies;

import dev.rafter.text.Messages;
import java.nio.file.Path;
import java.util.Locale;

/** The files that the window reads and writes. */
public enum FileKind {
    RAFTER,
    PNG,
    SVG,
    PDF,
    CSV,
    HTML,
    MD,
    JAVA,
    C,
    CU,
    CONFIG;

    /** With its dot. */
    public String ending() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    public String description() {
        return switch (this) {
            case RAFTER -> Messages.get("ui.kind.study");
            case JAVA, C, CU -> Messages.get("editor.kind.source");
            case CONFIG -> Messages.get("phases.blocks.kind");
            case HTML -> Messages.get("export.kind.report", "HTML");
            case MD -> Messages.get("export.kind.report", "Markdown");
            case CSV -> Messages.get("ui.kind.table");
            case PNG, SVG, PDF -> Messages.get("ui.kind.chart", name());
        };
    }

    boolean ends(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(ending());
    }
}
