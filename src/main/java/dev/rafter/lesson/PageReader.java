package dev.rafter.lesson;

import dev.rafter.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads one page from the top, down to the first stop that waits. */
final class PageReader {
    private final Facts facts;
    private final int page;
    private final List<Reading.Block> blocks = new ArrayList<>();
    private Cue.View view = Cue.View.ROOFLINE;
    private Cue.Traffic level = Cue.Traffic.AUTO;
    private Optional<Result> selected;
    private Optional<Subject> chosen = Optional.empty();

    PageReader(Facts facts, int page) {
        this.facts = facts;
        this.page = page;
        selected = facts.lesson().pages().subList(0, page).stream()
                .flatMap(earlier -> earlier.measures().stream())
                .flatMap(measure -> facts.result(measure.name()).stream())
                .reduce((_, later) -> later);
    }

    Reading read(Predicate<Stop> passed) {
        for (Part part : facts.lesson().pages().get(page).parts()) {
            if (part instanceof Stop stop && !measured(stop) && !passed.test(stop)) {
                if (stop instanceof Measure measure && chosen.isEmpty()) {
                    chosen = Optional.ofNullable(measure.subject());
                }
                return reading(Optional.of(stop));
            }
            add(part);
        }
        return reading(Optional.empty());
    }

    private Reading reading(Optional<Stop> pending) {
        return new Reading(List.copyOf(blocks), pending, new Reading.Staging(view, level, selected, chosen));
    }

    private boolean measured(Stop stop) {
        return stop instanceof Measure measure && facts.result(measure.name()).isPresent();
    }

    private void add(Part part) {
        switch (part) {
            case Part.Prose prose -> prose(prose);
            case Part.Code code -> blocks.add(code);
            case Part.Branch(Condition condition, List<Part> then, List<Part> otherwise) ->
                condition
                        .holds(facts)
                        .ifPresentOrElse(
                                holds -> (holds ? then : otherwise).forEach(this::add),
                                () -> gap(Stream.concat(
                                        Stream.of(condition.figure()), Stream.ofNullable(condition.other()))));
            case Cue.Show show -> view = show.view();
            case Cue.AtLevel at -> level = at.level();
            case Cue.Select select -> facts.result(select.name()).ifPresent(this::select);
            case Cue.Choose choose -> chosen = Optional.of(choose.subject());
            case Stop stop -> pass(stop);
        }
    }

    private void pass(Stop stop) {
        blocks.add(new Reading.Passed(stop));
        if (stop instanceof Stop.Template) {
            view = Cue.View.CODE;
        } else if (stop instanceof Measure measure) {
            facts.result(measure.name()).ifPresent(result -> {
                select(result);
                view = result.sweep() == null ? Cue.View.ROOFLINE : Cue.View.SWEEP;
            });
        }
    }

    private void select(Result result) {
        selected = Optional.of(result);
        chosen = Optional.empty();
    }

    private void prose(Part.Prose prose) {
        var spans = new ArrayList<Span>();
        for (Span span : prose.spans()) {
            Quote quote = span.quote();
            if (quote == null) {
                spans.add(span);
            } else if (facts.value(quote) instanceof Value.Known known) {
                spans.add(new Span(span.style(), known.text(), quote));
            } else {
                gap(Stream.of(quote));
                return;
            }
        }
        blocks.add(new Reading.Text(prose.marker(), List.copyOf(spans)));
    }

    /** Each reason is given once a page. */
    private void gap(Stream<Quote> needed) {
        Quote quote = needed.filter(each -> !(facts.value(each) instanceof Value.Known))
                .findFirst()
                .orElseThrow();
        var gap = new Reading.Gap(
                facts.value(quote) == Value.None.ABSENT
                        ? Messages.get("lesson.gap.absent", quote.name())
                        : Messages.get(quote.of().equals(Quote.MACHINE) ? "lesson.gap.roofs" : "lesson.gap.run"));
        if (!blocks.contains(gap)) {
            blocks.add(gap);
        }
    }
}
