package dev.rafter.model.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.model.Bytes;
import dev.rafter.model.Check;
import dev.rafter.model.Level;
import dev.rafter.model.Mark;
import dev.rafter.model.Origins;
import dev.rafter.model.Precision;
import dev.rafter.model.Roof;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JsonTest {
    private static final String RUN = "{\"id\": \"r1\", \"machine\": \"m1\", \"kernel\": \"k\", \"step\": \"s\"%s}";

    @Test
    void whatIsAbsentIsEmptyOrUnknownButNeverZero() {
        Run run = Json.GSON.fromJson(RUN.formatted(", \"params\": null"), Run.class);
        assertThat(run.seconds()).isNull();
        assertThat(run.params()).isEmpty();
        assertThat(run.bytes()).isEqualTo(Bytes.UNKNOWN);
        assertThat(run.check()).isEqualTo(Check.NONE);
    }

    @Test
    void unknownFieldsAndIdsArePassedOver() {
        Run run = Json.GSON.fromJson(RUN.formatted("""
                , "noise": [{}], "marks": ["hot", "machine-slower"], "operations": {"fp16": [], "FP64": 2},
                "bytes": {"HBM": 1, "L2": 3}, "origins": {"bytes": "guessed"}"""), Run.class);
        assertThat(run.marks()).containsExactly(Mark.MACHINE_SLOWER);
        assertThat(run.operations()).isEqualTo(Map.of(Precision.FP64, 2.0));
        assertThat(run.bytes().levels()).isEqualTo(Map.of(Level.L2, 3.0));
        assertThat(run.origins()).isEqualTo(Origins.UNKNOWN);
    }

    @Test
    void aRoofOrTargetOfAnUnknownSortIsLeftOut() {
        Study study = Json.GSON.fromJson("""
                {"format": 1, "targets": {"k": {"kind": "energy", "value": 1}},
                 "machines": [{"id": "m1", "device": "cpu", "name": "n", "roofs": [
                   {"kind": "link"},
                   {"kind": "memory", "level": "L4", "name": "L4", "origin": "measured", "perSecond": 2},
                   {"kind": "memory", "level": "L3", "name": "L3", "origin": "measured", "perSecond": 1}]}]}
                """, Study.class);
        assertThat(study.targets()).isEmpty();
        assertThat(study.machines().getFirst().roofs()).extracting(Roof::name).containsExactly("L3");
    }

    @Test
    void aRequiredFigureThatIsAbsentIsNamed() {
        assertThatThrownBy(() -> Json.GSON.fromJson(RUN.formatted(", \"findings\": [{\"id\": \"f\"}]"), Run.class))
                .isInstanceOf(BadField.class)
                .hasMessage("findings[0].gainUpTo is missing");
    }

    @Test
    void aResultThatIsNotANumberIsLeftOutRatherThanLosingTheRun() {
        Run run = Json.GSON.fromJson(RUN.formatted(""), Run.class).toBuilder()
                .results(Map.of("checksum", Double.NaN, "norm", 2.0))
                .build();
        assertThat(Json.GSON.fromJson(Json.GSON.toJson(run), Run.class).results())
                .isEqualTo(Map.of("norm", 2.0));
    }
}
