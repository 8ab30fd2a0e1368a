package dev.rafter.kernels.c45;

import dev.rafter.kernels.trees.Cells;
import dev.rafter.kernels.trees.Dataset;
import dev.rafter.kernels.trees.Entries;
import dev.rafter.kernels.trees.MergeSort;
import dev.rafter.kernels.trees.RadixSort;
import dev.rafter.kernels.trees.Tasks;
import dev.rafter.kernels.trees.Training;
import dev.rafter.kernels.trees.Tree;
import dev.rafter.model.Redesign;
import java.util.List;
import java.util.stream.Stream;

/** Trains a decision tree by C4.5 release 8, with the settings that Weka's J48 has by default. */
public final class C45 extends Training {

    @Override
    public String id() {
        return "c45";
    }

    @Override
    public List<Rung<Tree>> ladder() {
        return List.of(
                new Rung<>("naive", Naive.class, null, uses(MergeSort.class)),
                new Rung<>("presorted", Presorted.class, Redesign.ALGORITHM.id(), uses(RadixSort.class)),
                new Rung<>("columns", Columns.class, "strided-access", uses(Entries.class, RadixSort.class)),
                new Rung<>(
                        "threads",
                        Threads.class,
                        "idle-cores",
                        uses(Tasks.class, Columns.class, Entries.class, RadixSort.class)));
    }

    private static List<Class<?>> uses(Class<?>... own) {
        return Stream.concat(
                        Stream.of(own),
                        Stream.<Class<?>>of(
                                ThresholdScan.class,
                                GainRatio.class,
                                Cases.class,
                                Node.class,
                                Pruning.class,
                                Cells.class))
                .toList();
    }

    @Override
    protected Tree reference(Dataset data) {
        return Reference.learn(data);
    }
}
