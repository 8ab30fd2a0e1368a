package dev.rafter.ui.code;

import dev.rafter.ui.desk.OwnKernel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Each kernel's editor. They outlast the Code tab, so that a change of language keeps their carets and their undo. */
public final class Editors {
    private final Map<OwnKernel, Editor> editors = new HashMap<>();
    private Runnable find = () -> {};

    /** Hands them to a new Code tab, in the current language. */
    void serve(Runnable opensFindBar) {
        find = opensFindBar;
        editors.values().forEach(editor -> editor.word(find));
    }

    Editor of(OwnKernel kernel) {
        return editors.computeIfAbsent(kernel, _ -> new Editor(kernel, find));
    }

    void keepOnly(List<OwnKernel> kernels) {
        editors.keySet().retainAll(kernels);
    }
}
