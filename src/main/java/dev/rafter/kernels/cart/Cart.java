package dev.rafter.kernels.cart;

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

/** Trains a classification tree by CART, with the settings that R's rpart has by default. */
public final class Cart extends Training {

    @Override
    public String id() {
        return "cart";
    }

    @Override
    public List<Rung<Tree>> ladder() {
        return List.of(
                new Rung<>("naive", Naive.class, null, uses()),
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
                                Gini.class, Surrogate.class, Split.class, Node.class, MergeSort.class, Cells.class))
                .toList();
    }

    @Override
    protected Tree reference(Dataset data) {
        return new Reference(data).tree();
    }
}
