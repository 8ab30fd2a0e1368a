package dev.rafter.chart;

import dev.rafter.model.Anchor;
import dev.rafter.model.Annotation;
import dev.rafter.model.Annotation.WhatIfRoof;
import dev.rafter.model.ChartKeys;
import dev.rafter.model.Markup;
import dev.rafter.model.Study;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Studies with markup, and studies with crowds. */
final class MarkedStudies {
    static final String ROOFLINE = ChartKeys.roofline("cpu", false);

    private MarkedStudies() {}

    static Study with(Study study, Annotation... annotations) {
        return study.markUp(
                ROOFLINE, markup -> Stream.of(annotations).reduce(markup, Markup::with, (_, later) -> later));
    }

    /** One annotation of each kind, on a study of at least three runs. */
    static Study annotated(Study study) {
        return with(
                study,
                new Annotation.Note("a1", "Same operations, but each cache line is now used whole.", on("r2"), null),
                new Annotation.Arrow("a2", Anchor.at(1, 1e9), Anchor.at(10, 4e9), "more reuse"),
                new Annotation.Region("a3", Anchor.at(4, 15e9), Anchor.at(60, 45e9), "compute-bound"),
                new WhatIfRoof("a4", WhatIfRoof.Kind.COMPUTE, 150e9, "AVX-512"),
                new WhatIfRoof("a5", WhatIfRoof.Kind.MEMORY, 500e9, null),
                new Annotation.Guess("a6", "r3", 0.6, 6e9));
    }

    /** A run's dot. The place is far from any, so that it shows if the dot is not followed. */
    static Anchor on(String runId) {
        return new Anchor(50, 3e8, runId);
    }

    /** Kernels with long names, all within a factor of one another near the bottom left. */
    static Study crowd(int runs, double factor, long seed) {
        var random = new SplittableRandom(seed);
        Study study = Studies.ladder(0);
        for (int number = 1; number <= runs; number++) {
            double bytes = 4e10 * Math.pow(factor, random.nextDouble());
            double seconds = 3 * Math.pow(factor, random.nextDouble());
            String kernel = "SparseMatrixVectorProductWithBlockedRows" + number;
            study = study.with(
                    Studies.run(number, kernel, "variant-" + number, seconds, 2e9, bytes, bytes, bytes, bytes, bytes)
                            .build());
        }
        return study;
    }
}
