package dev.rafter.ui.present;

import dev.rafter.text.Messages;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The words around a chart.
 *
 * @param heading above the title, such as "Round 2 · Matrix multiply · n=720"
 * @param source the machine and the date of what is shown
 */
record Slide(String heading, String title, Badge badge, String source, List<Passage> passages) {
    Slide {
        passages =
                passages.stream().filter(passage -> !passage.text().isEmpty()).toList();
    }

    /** Whether what is shown was measured before this audience. */
    enum Badge {
        LIVE,
        REPLAY;

        String text() {
            return Messages.get(this == LIVE ? "present.live" : "present.replay");
        }
    }

    record Passage(Tone tone, String text) {}

    /** Each is a style class. */
    enum Tone {
        FIGURE,
        HEADLINE,
        STRONG,
        PLAIN,
        CAPTION,
        GAIN,
        GUESS,
        CAUTION,
        FAILURE
    }

    Slide with(Passage first) {
        return new Slide(
                heading,
                title,
                badge,
                source,
                Stream.concat(Stream.of(first), passages.stream()).toList());
    }

    /** For a screen reader. */
    String spoken() {
        return Stream.concat(
                        Stream.of(heading, title, badge.text(), source),
                        passages.stream().map(Passage::text))
                .collect(Collectors.joining("\n"));
    }
}
