package dev.rafter.worker.roofs.costs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rafter.model.Cache;
import dev.rafter.model.Costs;
import dev.rafter.model.Hardware;
import dev.rafter.model.Level;
import dev.rafter.model.Origin;
import dev.rafter.protocol.Job;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CostSurveyTest {
    @Test
    void theChaseVisitsEveryLineBeforeItComesRound() {
        var loads = new RandomLoads(48 << 10);
        assertThat(loads.rows()).isEqualTo(1024);
        assertThat(IntStream.range(0, 1024).map(_ -> loads.chase(1)).distinct()).hasSize(1024);
    }

    @Test
    void eachFormulaIsTheMethodThatItIsNamedAfterAndIsDefinedOnItsArguments() throws Exception {
        for (Formula formula : Formula.ALL) {
            double[] x = formula.first().draw(1);
            double[] y = formula.second().draw(2);
            for (int i = 0; i < x.length; i++) {
                assertThat(formula.real().applyAsDouble(x[i], y[i]))
                        .as(formula.name())
                        .isFinite();
            }
            for (var method : Math.class.getMethods()) {
                if (method.getName().equals(formula.name()) && method.getParameterCount() > 0) {
                    Object expected = method.getParameterCount() == 1
                            ? method.invoke(null, x[0])
                            : method.invoke(null, x[0], y[0]);
                    assertThat(formula.real().applyAsDouble(x[0], y[0]))
                            .as(formula.name())
                            .isCloseTo((double) expected, within(1e-9));
                }
            }
        }
    }

    @Test
    void aMachineWithOneCoreAndNoL3GetsAFigureForAllThatItHas() {
        var hardware = new Hardware(
                "",
                "",
                "",
                "",
                "",
                128,
                false,
                1,
                1,
                false,
                List.of(
                        new Cache(Level.L1, 32 << 10, 64, 8, 1, Origin.DECLARED),
                        new Cache(Level.L2, 48 << 10, 64, 8, 1, Origin.DECLARED)));
        Costs costs = CostSurvey.measure(new Job.MeasureCosts(hardware, 16 << 20, 0.1));
        assertThat(costs.functions())
                .containsKeys(
                        "divide", "remainder", "divide32", "sqrt32", "int-divide", "long-divide", "sin", "random");
        assertThat(costs.functions().values()).allSatisfy(cost -> {
            assertThat(cost.scalarSeconds()).isFinite().isPositive();
            assertThat(cost.latencySeconds()).isFinite().isGreaterThanOrEqualTo(cost.scalarSeconds());
        });
        assertThat(costs.functions().get("sin").vectorSeconds()).isNull();
        assertThat(costs.latencySeconds()).containsOnlyKeys(Level.L1, Level.L2, Level.DRAM);
        assertThat(costs.gatherSeconds()).containsOnlyKeys(Level.L1, Level.L2, Level.DRAM);
        assertThat(costs.allocationBytesPerSecond()).isFinite().isPositive();
        assertThat(costs.contendedStoreSeconds()).isNull();
    }
}
