package dev.rafter.ui.code;

import dev.rafter.explain.Names;
import dev.rafter.model.Draft;
import dev.rafter.model.Run;
import dev.rafter.model.Source;
import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.desk.OwnKernel;
import dev.rafter.ui.desk.OwnText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words and lines of the Code tab for a user's kernel. */
record OwnListing(Desk desk, OwnText own) {

    CodeModel.Listing listing() {
        Source source = own.source();
        Optional<Run> run =
                desk.selection().run().filter(selected -> selected.kernel().equals(own.name()));
        Optional<Run> before = run.map(desk.study()::rounds).orElse(List.of()).reversed().stream()
                .filter(round -> round.succeeded()
                        && desk.study()
                                .sourceOf(round)
                                .filter(other -> !other.text().equals(source.text()))
                                .isPresent())
                .findFirst();
        boolean difference =
                before.isPresent() && desk.navigation().difference().get();
        return new CodeModel.Listing(
                title(),
                about(),
                before.map(Names::step).orElse(""),
                difference
                        ? CodeLine.difference(
                                before.flatMap(desk.study()::sourceOf).orElseThrow(), source)
                        : CodeLine.of(source),
                Margin.of(desk, run, source.text()),
                desk.choice().own().edited().filter(_ -> !difference));
    }

    private String title() {
        String step = desk.writing().versionOf(own.name(), own.source().text()).orElse(Draft.STEP);
        return Messages.get("ui.code.of-step", own.name(), Names.step(own.name(), step));
    }

    private String about() {
        return switch (own) {
            case OwnText.Recorded(Run run, var _) ->
                Messages.get("editor.about.version", desk.study().numberOf(run));
            case OwnText.Edited(OwnKernel kernel) ->
                Stream.of(
                                compiled(),
                                kernel.file()
                                        .map(file -> Messages.get(
                                                kernel.unsaved() ? "editor.about.unsaved" : "editor.about.file", file))
                                        .orElseGet(
                                                () -> kernel.keepTrouble().get().isEmpty()
                                                        ? Messages.get("editor.about.kept")
                                                        : ""))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(" · "));
        };
    }

    private String compiled() {
        if (desk.inspector().pending().getValue()) {
            return Messages.get(desk.jobs().busy().get() ? "editor.about.waiting" : "editor.about.checking");
        }
        return desk.choice()
                .own()
                .state()
                .get()
                .latest()
                .filter(inspection -> inspection.source().equals(own.source()))
                .map(inspection ->
                        Messages.get("editor.about.errors", inspection.errors().size()))
                .orElse("");
    }
}
