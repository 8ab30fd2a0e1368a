package dev.rafter.ui.desk;

import dev.rafter.model.Run;
import dev.rafter.model.Source;

/** Which text of a user's kernel is chosen. */
public sealed interface OwnText {
    String name();

    Source source();

    /** The one in the editor. */
    record Edited(OwnKernel kernel) implements OwnText {
        @Override
        public String name() {
            return kernel.name();
        }

        @Override
        public Source source() {
            return kernel.source();
        }
    }

    /** That of a run in the study, which can only be read. */
    record Recorded(Run run, Source source) implements OwnText {
        @Override
        public String name() {
            return run.kernel();
        }
    }
}
