package dev.rafter.chart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.chart.Layout.Spot;
import dev.rafter.model.Study;
import java.awt.Rectangle;
import java.util.List;
import org.junit.jupiter.api.Test;

class CrowdTest {
    private static final Study CROWD = MarkedStudies.crowd(30, 2, 1);

    @Test
    void thirtyRunsInACornerKeepTheirPlacesAndEachHasALegibleNumber() {
        Figure figure = Figures.roofline(CROWD, null, 1, "r7", LevelChoice.DRAM);
        var span = new Span(0.01, 100);

        Layout layout = Layout.of(figure.main(), new Viewport(span, span), new Rectangle(400, 400));

        List<Spot> spots = layout.spots().stream().filter(Spot::numbered).toList();
        assertThat(spots).hasSize(30).allSatisfy(spot -> {
            Point at = spot.dot().at();
            assertThat(spot.centre().distance(200 + 100 * Math.log10(at.x()), 200 - 100 * Math.log10(at.y())))
                    .isLessThan(1e-6);
            assertThat(spot.tether().orElseThrow().getP1()).isEqualTo(spot.centre());
            assertThat(spots)
                    .filteredOn(other -> !other.equals(spot))
                    .allMatch(other -> other.tag().distance(spot.tag()) > other.tagRadius() + spot.tagRadius())
                    .allMatch(other -> other.centre().distance(spot.tag()) > other.radius() + spot.tagRadius());
        });
        assertThat(layout.labels())
                .anyMatch(label -> label.lines().getFirst().text().contains("variant-7"));
        LayoutTest.assertLabelsAreClear(layout);
    }

    @Test
    void aCloudNumbersOnlyItsLatestRunsAndTheSelectedOne() {
        Figure figure = Figures.roofline(MarkedStudies.crowd(320, 10, 1), null, 1, "r7", LevelChoice.DRAM);

        assertThat(figure.runDots())
                .hasSize(320)
                .extracting(Dot::number)
                .filteredOn(number -> !number.isEmpty())
                .containsExactly("7", "315", "316", "317", "318", "319", "320");
    }

    @Test
    void aNameThatIsShortenedTwiceHasOneGap() {
        assertThat(Type.PLAIN.abridge("SparseMatrix…lockedRows8 · variant-8", 170))
                .matches("SparseMatrix…[^…]*variant-8");
    }
}
