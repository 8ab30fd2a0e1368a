package dev.rafter.chart;

import dev.rafter.chart.Board.Need;
import dev.rafter.chart.Board.Wish;
import dev.rafter.chart.Candidates.Candidate;
import dev.rafter.chart.Layout.Backing;
import dev.rafter.chart.Layout.Label;
import dev.rafter.chart.Layout.Owner;
import dev.rafter.chart.Layout.Unsaid;
import dev.rafter.model.Offset;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The words of a user's notes, arrows and regions. */
final class SketchLabels {
    private static final double NOTE_MARGIN = 8;

    /** How long a note's leader would best be. */
    private static final double LEADER = 34;

    private final Layout layout;
    private final Board board;
    private final List<Unsaid> unsaid;
    /** Those of which not even the first words are on the board. */
    private final List<Wish> homeless = new ArrayList<>();

    private final Type type;
    private int written;

    /** @param unsaid takes the texts that find no room */
    SketchLabels(Layout layout, Board board, List<Unsaid> unsaid) {
        this.layout = layout;
        this.board = board;
        this.unsaid = unsaid;
        type = layout.cramped() ? Type.SMALL : Type.PLAIN;
        layout.sketched(Sketched.Pointer.class)
                .forEach(pointer -> board.obstacles().addPointer(pointer.shaft()));
        for (Sketched.Guess guess : layout.sketched(Sketched.Guess.class)) {
            board.obstacles().add(new Disc(guess.head(), Sketched.Guess.RADIUS + 1, false));
            board.obstacles().add(new Disc(guess.place(), 4, false));
            Optional.ofNullable(guess.miss()).ifPresent(board.obstacles()::addPointer);
        }
        layout.sketched(Sketched.Note.class).forEach(note -> board.obstacles().add(new Disc(note.place(), 3, false)));
    }

    /** The notes that the user has dragged. */
    void pinned() {
        for (Sketched.Note note : layout.sketched(Sketched.Note.class)) {
            Offset offset = note.note().offset();
            if (offset != null) {
                note(
                        note,
                        Need.PINNED,
                        place(note),
                        block -> block.pinned(note.place(), offset, place(note), layout.area()));
            }
        }
    }

    void captions() {
        layout.sketched(Sketched.Pointer.class).forEach(this::caption);
        layout.sketched(Sketched.Region.class).forEach(this::caption);
    }

    /** The notes that find a place for themselves, among spots that have their tags. */
    void notes(List<Layout.Spot> spots) {
        Map<String, Layout.Spot> byRun = Layout.byRun(spots);
        for (Sketched.Note note : layout.sketched(Sketched.Note.class)) {
            if (note.note().offset() == null) {
                // In a crowd, only the tag tells which mark is meant.
                Layout.Spot spot = byRun.get(note.note().pin().runId());
                Disc subject = spot == null || spot.tag() == null
                        ? place(note)
                        : new Disc(spot.tag(), spot.face().reach(), false);
                note(note, Need.VITAL, subject, block -> block.pointingTo(subject, LEADER, layout.area()));
            }
        }
    }

    /** The labels, and a sign for each text that has none. A sign may cover a label, but is never left out. */
    List<Label> withSigns(List<Label> labels) {
        var all = new ArrayList<>(labels);
        Block sign = Block.of(Phrase.of("…", Type.BOLD, Ink.TEXT));
        for (Wish wish : homeless) {
            Owner owner = Objects.requireNonNull(wish.owner());
            Disc place = Objects.requireNonNullElse(wish.subject(), new Disc(owner.reference(), 0, false));
            List<Box> boxes = Stream.of(6, 26)
                    .flatMap(distance -> Candidates.DIRECTIONS.stream()
                            .map(direction -> Candidates.outside(
                                            place, distance, Math.toRadians(direction), sign.width(), sign.height())
                                    .within(layout.area())))
                    .toList();
            Box box = boxes.stream()
                    .filter(each -> all.reversed().stream()
                            .noneMatch(other -> other.box().overlaps(each)))
                    .findFirst()
                    .orElse(boxes.getFirst());
            all.add(new Label(sign.lines(), box, Backing.NOTE, Block.leader(place, box), owner));
        }
        return all;
    }

    private void note(Sketched.Note note, Need need, Disc subject, Function<Block, List<Candidate>> places) {
        write(
                note.note().text(),
                Ink.TEXT,
                layout.cramped() ? NOTE_MARGIN - 2 : NOTE_MARGIN,
                new Wish(
                        need,
                        Backing.NOTE,
                        new Owner(Grip.Kind.NOTE, note.note().id(), note.place(), 0),
                        subject),
                places);
    }

    /** All of it, or else its first words, or else it waits for a sign. */
    private void write(String text, Ink ink, double margin, Wish wish, Function<Block, List<Candidate>> places) {
        boolean tried = written++ < Labeller.MOST_OF_A_KIND;
        if (tried) {
            // A dragged note keeps its shape, so that it does not change under the pointer.
            List<Block> shapes = shapes(text, ink, margin)
                    .limit(wish.need() == Need.PINNED ? 1 : 3)
                    .toList();
            if (board.place(Labeller.inAnyForm(shapes, places), wish)) {
                return;
            }
        }
        unsaid.add(new Unsaid(Objects.requireNonNull(wish.owner()).id(), text));
        if (!tried
                || !board.place(
                        places.apply(
                                Block.of(text, type, ink, margin, layout.area().getWidth() / 3, 0)),
                        wish)) {
            homeless.add(wish);
        }
    }

    /** Beside its tail, where it is in the way of nothing that the arrow points at, or else beside its middle. */
    private void caption(Sketched.Pointer pointer) {
        Line2D shaft = pointer.shaft();
        var middle = new Disc(Segments.middle(shaft), 0, true);
        caption(
                pointer.pointer().text(),
                new Owner(Grip.Kind.ARROW, pointer.pointer().id(), middle.centre(), 0),
                block -> {
                    var candidates = new ArrayList<Candidate>();
                    double heading = Segments.heading(shaft);
                    for (double share : List.of(0.5, 0.3, 0.7, 0.1)) {
                        var at = new Disc(Segments.along(shaft, share * Segments.length(shaft)), 0, true);
                        for (int side : List.of(1, -1)) {
                            Box box = Candidates.outside(
                                    at, 4, heading + side * Math.PI / 2, block.width(), block.height());
                            candidates.add(new Candidate(block.lines(), box, 3 * Math.abs(share - 0.5), null));
                        }
                    }
                    Box behind = Candidates.outside(
                            new Disc(shaft.getP1(), 0, true), 3, heading + Math.PI, block.width(), block.height());
                    candidates.add(new Candidate(block.lines(), behind, 0.5, null));
                    block.pointingTo(middle, 16, layout.area()).forEach(far -> candidates.add(far.dearer(8)));
                    return candidates;
                });
    }

    /** Inside it if it has room, nearest the top left. */
    private void caption(Sketched.Region region) {
        Rectangle2D shade = region.shade();
        var middle = new Point2D.Double(shade.getCenterX(), shade.getCenterY());
        caption(
                region.region().text(),
                new Owner(Grip.Kind.REGION, region.region().id(), middle, 0),
                block -> {
                    var candidates = new ArrayList<Candidate>();
                    double across = shade.getWidth() - block.width() - 6;
                    double down = shade.getHeight() - block.height() - 6;
                    for (int column = 0; column <= 8; column++) {
                        double x = shade.getMinX() + 3 + block.width() / 2 + across * column / 8;
                        double sideways = across < 0 ? Math.abs(column - 4) : Math.min(column, 8.5 - column);
                        for (int row = 0; row <= 8 && across >= 0 && down >= 0; row++) {
                            double y = shade.getMinY() + 3 + block.height() / 2 + down * row / 8;
                            candidates.add(new Candidate(
                                    block.lines(), block.at(x, y), 0.3 * (sideways + Math.min(row, 9 - row)), null));
                        }
                        for (int side : List.of(-1, 1)) {
                            double y = middle.y + side * (shade.getHeight() + block.height() + 2) / 2;
                            candidates.add(new Candidate(
                                    block.lines(), block.at(x, y), 6 + 0.3 * sideways + 0.2 * side, null));
                        }
                    }
                    block.pointingTo(new Disc(middle, 0, false), LEADER, layout.area())
                            .forEach(far -> candidates.add(far.dearer(16)));
                    return candidates;
                });
    }

    private void caption(String text, Owner owner, Function<Block, List<Candidate>> places) {
        if (!text.isEmpty()) {
            write(text, Ink.NOTE, Candidates.PADDING, new Wish(Need.VITAL, Backing.NONE, owner, null), places);
        }
    }

    /** The whole text wrapped to the width that suits its length, then narrower, then wider. */
    private Stream<Block> shapes(String text, Ink ink, double margin) {
        Rectangle2D area = layout.area();
        double usual = Math.min(Math.max(190, 1.1 * text.length()), Math.min(340, 0.5 * area.getWidth()));
        return DoubleStream.of(usual, 0.65 * usual, Math.min(1.8 * usual, area.getWidth() - 4))
                .mapToObj(room -> Block.of(text, type, ink, margin, room, Line.FAR))
                .filter(block -> block.height() < area.getHeight() - 4)
                .distinct();
    }

    private static Disc place(Sketched.Note note) {
        return new Disc(note.place(), note.clearance(), false);
    }
}
