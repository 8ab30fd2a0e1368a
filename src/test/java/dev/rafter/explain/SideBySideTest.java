package dev.rafter.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Constructed;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SideBySideTest {
    private static Run tree(String kernel, String digest, double correct) {
        return Run.builder(kernel, "naive")
                .id(kernel + digest)
                .machine("m1")
                .threads(1)
                .seconds(1.0)
                .params(Map.of("input", "/data/iris.csv", "input-digest", digest))
                .results(Map.of("correct", correct, "rows", 150.0))
                .printout("a tree")
                .build();
    }

    @Test
    void onlyLearnersOfTheSameContentsStandSideBySideWithTheRowsFirst() {
        Run cart = tree("cart", "a", 144);
        Study study = Study.EMPTY.with(Constructed.desktop(2)).with(cart).with(tree("c45", "b", 100));
        assertThat(SideBySide.of(study, cart)).isEmpty();

        SideBySide pair = SideBySide.of(study.with(tree("c45", "a", 147)), cart).orElseThrow();
        assertThat(pair.title()).endsWith(": iris.csv");
        assertThat(pair.table().rows())
                .extracting(row -> row.get(1) + " " + row.get(2))
                .endsWith("150 150", "147 144");
    }
}
