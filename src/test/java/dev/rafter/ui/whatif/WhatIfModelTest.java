package dev.rafter.ui.whatif;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.lab.Caches;
import dev.rafter.model.Cache;
import dev.rafter.model.ConstructedEdits;
import dev.rafter.model.Hardware;
import dev.rafter.model.Level;
import dev.rafter.model.WhatIf;
import dev.rafter.ui.Fixtures;
import dev.rafter.ui.desk.Desk;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WhatIfModelTest {
    private Desk desk;
    private Cache nearest;

    private WhatIfModel model(boolean answered) throws InterruptedException {
        Hardware hardware = Fixtures.machine().hardware();
        nearest = hardware.caches().getFirst();
        var whatIf = new WhatIf(Caches.resized(hardware, Map.of(Level.L1, 2 * nearest.bytes())), Map.of(), 1);
        desk = Fixtures.desk(
                ConstructedEdits.study(Fixtures.machine()).change("r1", run -> run.whatIf(answered ? whatIf : null)));
        return new WhatIfModel(desk, desk.study().runs().getFirst());
    }

    @AfterEach
    void close() {
        desk.close();
    }

    @Test
    void theRealSizesAreNoQuestionAndABadOneIsNamed() throws InterruptedException {
        WhatIfModel model = model(false);
        assertThat(model.canAsk()).isFalse();
        model.typed(Level.L1).set("1,5 mb");
        assertThat(model.canAsk()).isTrue();
        model.typed(Level.L1).set("big");
        assertThat(model.problem()).contains("L1", "big");
        assertThat(model.canAsk()).isFalse();
    }

    @Test
    void anAnswerOnlyStandsForItsOwnSizes() throws InterruptedException {
        WhatIfModel model = model(true);
        assertThat(Caches.size(Level.L1, model.typed(Level.L1).get())).isEqualTo(2 * nearest.bytes());
        assertThat(model.answered()).isTrue();
        model.scale(nearest, 0.5);
        assertThat(Caches.size(Level.L1, model.typed(Level.L1).get())).isEqualTo(nearest.bytes());
        assertThat(model.answered()).isFalse();
        assertThat(model.busy()).isFalse();
    }
}
