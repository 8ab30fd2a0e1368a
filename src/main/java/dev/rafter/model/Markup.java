package dev.rafter.model;

import dev.rafter.model.Annotation.Arrow;
import dev.rafter.model.Annotation.Guess;
import dev.rafter.model.Annotation.Note;
import dev.rafter.model.Annotation.Region;
import dev.rafter.model.Annotation.WhatIfRoof;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a user has added to one chart, or changed of it.
 *
 * @param overlay the id of a second machine, whose roofs and runs are drawn too
 * @param retouched by the key of a point or a roof
 */
public record Markup(
        @Nullable String title,
        @Nullable String overlay,
        List<Note> notes,
        List<Arrow> arrows,
        List<Region> regions,
        List<WhatIfRoof> whatIfRoofs,
        List<Guess> guesses,
        Map<String, Retouch> retouched) {
    /** On one chart. A file with more is refused, since each label is placed against all the others. */
    public static final int MOST_ANNOTATIONS = 1000;

    public static final Markup NONE = of(null, null, List.of(), Map.of());

    public Markup {
        notes = List.copyOf(notes);
        arrows = List.copyOf(arrows);
        regions = List.copyOf(regions);
        whatIfRoofs = List.copyOf(whatIfRoofs);
        guesses = List.copyOf(guesses);
        retouched = Frozen.sorted(retouched);
    }

    /** In the order of painting. */
    public List<Annotation> annotations() {
        return Stream.of(regions, whatIfRoofs, arrows, guesses, notes)
                .<Annotation>flatMap(List::stream)
                .toList();
    }

    public Optional<Annotation> annotation(String id) {
        return annotations().stream().filter(each -> each.id().equals(id)).findFirst();
    }

    public String nextId() {
        return Ids.next("a", annotations().stream().map(Annotation::id));
    }

    public Retouch retouch(String key) {
        return retouched.getOrDefault(key, Retouch.NONE);
    }

    /** Adds an annotation, or replaces the one with its id.  */
    public Markup with(Annotation annotation) {
        return of(title, overlay, Indexed.of(annotations(), Annotation::id).with(annotation), retouched);
    }

    public Markup without(String id) {
        return without(annotation -> annotation.id().equals(id));
    }

    public Markup withTitle(@Nullable String other) {
        return of(other, overlay, annotations(), retouched);
    }

    public Markup withOverlay(@Nullable String machineId) {
        return of(title, machineId, annotations(), retouched);
    }

    public Markup retouch(String key, UnaryOperator<Retouch> change) {
        var all = new HashMap<>(retouched);
        all.put(key, change.apply(retouch(key)));
        all.remove(key, Retouch.NONE);
        return of(title, overlay, annotations(), all);
    }

    /** A later run may get the same id, and must not inherit what was said of this one. */
    public Markup withoutRun(String runId) {
        return without(annotation -> annotation.needs(runId)).retouch(Retouch.keyOfRun(runId), _ -> Retouch.NONE);
    }

    /** Lets go of all other runs. What was drawn at their dots stays at its place, but a guess has nothing left to be about. */
    Markup withOnlyRuns(Predicate<String> kept) {
        UnaryOperator<Anchor> free =
                anchor -> anchor.run() == null || kept.test(anchor.run()) ? anchor : Anchor.at(anchor.x(), anchor.y());
        List<Annotation> left = annotations().stream()
                .filter(annotation -> !(annotation instanceof Guess guess) || kept.test(guess.run()))
                .map(annotation -> annotation.withAnchors(free))
                .toList();
        var touches = new HashMap<>(retouched);
        touches.keySet()
                .removeIf(key -> Retouch.runOf(key).filter(kept.negate()).isPresent());
        return of(title, overlay, left, touches);
    }

    private Markup without(Predicate<Annotation> removed) {
        return of(
                title, overlay, annotations().stream().filter(removed.negate()).toList(), retouched);
    }

    private static Markup of(
            @Nullable String title, @Nullable String overlay, List<Annotation> all, Map<String, Retouch> retouched) {
        return new Markup(
                title,
                overlay,
                only(Note.class, all),
                only(Arrow.class, all),
                only(Region.class, all),
                only(WhatIfRoof.class, all),
                only(Guess.class, all),
                retouched);
    }

    private static <A extends Annotation> List<A> only(Class<A> kind, List<Annotation> all) {
        return all.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
