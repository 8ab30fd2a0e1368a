package dev.rafter.ui.desk;

import dev.rafter.files.KernelNotes;
import dev.rafter.lab.Request;
import dev.rafter.model.Build;
import dev.rafter.model.Draft;
import dev.rafter.model.Inspection;
import dev.rafter.model.Launch;
import dev.rafter.model.Source;
import dev.rafter.text.Messages;
import dev.rafter.text.Typed;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A user's kernel as it stood when Run was pressed. It becomes a request once it has been compiled, for only then is it
 * known which parameters it has.
 *
 * @param declared the defaults that it had when {@code picked} got its values
 * @param threads as typed
 */
record Order(Request picked, Source source, KernelNotes notes, Map<String, String> declared, String threads) {

    /** Throws a {@link Problem} when the threads or the tolerance are not a number. */
    Request request(Inspection inspection) {
        String method = inspection.methods().isEmpty() ? null : notes.method();
        return fitting(picked, declared, inspection)
                .withDraft(new Draft(inspection, method, notes.rebuild(), tolerance(notes.tolerance())))
                .withThreads(inspection.threaded() ? Choice.threadsIn(threads) : null);
    }

    /** Without the values of parameters that have gone, or whose default has since been edited: the later word counts. */
    static Request fitting(Request picked, Map<String, String> declared, Inspection inspection) {
        Map<String, String> now = defaults(inspection);
        var params = new HashMap<>(picked.params());
        params.keySet()
                .removeIf(name ->
                        !now.containsKey(name) || !now.get(name).equals(declared.getOrDefault(name, now.get(name))));
        return new Request(picked.device(), picked.kernel(), picked.step(), params, null, null);
    }

    /** Of all that can be set beside the editor: the parameters, the choices and the threads per block. */
    static Map<String, String> defaults(Inspection inspection) {
        var defaults = new HashMap<String, String>();
        inspection
                .parameters()
                .forEach(parameter -> defaults.put(parameter.name(), Integer.toString(parameter.byDefault())));
        inspection.choices().forEach(choice -> defaults.put(choice.name(), choice.byDefault()));
        if (inspection.blocks() != null) {
            defaults.put(Launch.BLOCK, Integer.toString(inspection.blocks().byDefault()));
        }
        if (inspection.source().isC()) {
            defaults.put(Build.FLAGS, "");
        }
        return defaults;
    }

    private static @Nullable Double tolerance(String typed) {
        if (typed.isBlank()) {
            return null;
        }
        double whole = typed.strip().endsWith("%") ? 100 : 1;
        return Typed.decimal(Messages.get("editor.tolerance"), typed.replaceFirst("%\\s*$", ""), 0, whole) / whole;
    }
}
