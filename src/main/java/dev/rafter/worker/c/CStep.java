package dev.rafter.worker.c;

import dev.rafter.device.c.CCompiler;
import dev.rafter.model.Build;
import dev.rafter.model.Source;
import java.util.Optional;
import java.util.stream.Stream;

/** The variants that every kernel in C has. */
public enum CStep {
    SERIAL("c-serial", Build.Model.SERIAL),
    OPENMP("openmp", Build.Model.OPENMP),
    OPENACC("openacc", Build.Model.OPENACC),
    /** Its source also has {@code enter} and {@code leave}, which take the kernel's arguments. */
    OPENACC_DATA("openacc-data", Build.Model.OPENACC);

    private final String id;
    private final Build.Model model;

    CStep(String id, Build.Model model) {
        this.id = id;
        this.model = model;
    }

    static Optional<CStep> named(String id) {
        return Stream.of(values()).filter(step -> step.id.equals(id)).findFirst();
    }

    public String id() {
        return id;
    }

    Build.Model model() {
        return model;
    }

    Source source(String kernel) {
        return new Source(id + ".c", CCompiler.resource(kernel + "/" + id + ".c"));
    }
}
