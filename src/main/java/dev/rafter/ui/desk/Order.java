package dev.rafter.ui.desk;

import dev.rafter.files.KernelNotes;
import dev.rafter.lab.Request;
import dev.rafter.model.Draft;
import dev.rafter.model.Inspection;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Launch;
import dev.rafter.model.Source;
import dev.rafter.text.Messages;
import dev.rafter.text.Typed;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A user's kernel as it stood when Run was pressed. It becomes a request once it has been compiled, for only then is it
 * known which parameters it has.
 *
 * @param declared the parameters that it had when {@code picked} got its values
 * @param threads as typed
 */
record Order(Request picked, Source source, KernelNotes notes, List<KernelInfo.Parameter> declared, String threads) {

    /** Throws a {@link Problem} when the threads or the tolerance are not a number. */
    Request request(Inspection inspection) {
        String method = inspection.methods().isEmpty() ? null : notes.method();
        return fitting(picked, declared, inspection)
                .withDraft(new Draft(inspection, method, notes.rebuild(), tolerance(notes.tolerance())))
                .withThreads(inspection.threaded() ? Choice.threadsIn(threads) : null);
    }

    /** Without the values of parameters that have gone, or whose default has since been edited: the later word counts. */
    static Request fitting(Request picked, List<KernelInfo.Parameter> declared, Inspection inspection) {
        var params = new HashMap<>(picked.params());
        params.keySet().removeIf(name -> {
            Optional<Integer> now = byDefault(inspection.parameters(), name);
            return now.isEmpty()
                    ? !(name.equals(Launch.BLOCK) && inspection.blocks() != null)
                    : byDefault(declared, name)
                            .filter(before -> !before.equals(now.get()))
                            .isPresent();
        });
        return new Request(picked.device(), picked.kernel(), picked.step(), params, null, null);
    }

    private static Optional<Integer> byDefault(List<KernelInfo.Parameter> parameters, String name) {
        return parameters.stream()
                .filter(parameter -> parameter.name().equals(name))
                .map(KernelInfo.Parameter::byDefault)
                .findFirst();
    }

    private static @Nullable Double tolerance(String typed) {
        if (typed.isBlank()) {
            return null;
        }
        double whole = typed.strip().endsWith("%") ? 100 : 1;
        return Typed.decimal(Messages.get("editor.tolerance"), typed.replaceFirst("%\\s*$", ""), 0, whole) / whole;
    }
}
