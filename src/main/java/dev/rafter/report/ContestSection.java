package dev.rafter.report;

import dev.rafter.chart.Figures;
import dev.rafter.explain.ContestTables;
import dev.rafter.explain.Contests;
import dev.rafter.model.Contest;
import dev.rafter.model.Entrant;
import dev.rafter.model.Study;
import dev.rafter.text.Messages;
import java.util.ArrayList;
import java.util.List;

/** A comparison of models and devices: what to choose, its chart, and its tables. */
final class ContestSection {
    private ContestSection() {}

    /** The number tells its picture from those of other comparisons. */
    static List<Block> of(Study study, Contest contest, int number) {
        var blocks = new ArrayList<Block>();
        blocks.add(new Block.Heading(2, Contests.title(contest)));
        blocks.add(new Block.Paragraph(String.join(" ", Contests.recommendation(contest))));
        blocks.add(new Block.Paragraph(String.join(" ", Contests.crossovers(contest))));
        blocks.add(new Block.Picture("compare-" + number, Figures.contest(study, contest, null)));
        String size = contest.decidingSize();
        for (Entrant.Code code : ContestTables.groups(contest)) {
            blocks.add(new Block.Heading(3, Contests.heading(code)));
            blocks.add(Block.Table.of(ContestTables.times(contest, code)));
            blocks.add(new Block.Paragraph(Messages.get("contest.at", Contests.size(contest, size))));
            blocks.add(Block.Table.of(ContestTables.details(contest, code, size)));
        }
        Contests.notes(contest).forEach(note -> blocks.add(new Block.Remark(note)));
        if (!contest.absent().isEmpty()) {
            blocks.add(new Block.Heading(3, Messages.get("contest.absent")));
            contest.absent().forEach(absence -> blocks.add(new Block.Paragraph(Contests.absence(absence))));
        }
        return blocks;
    }
}
