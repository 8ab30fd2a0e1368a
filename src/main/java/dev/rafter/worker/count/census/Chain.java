package dev.rafter.worker.count.census;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The ways from one value to another that is computed from it.
 *
 * @param links the floating-point operations on the longest way. A fused multiply-add is one, and so is a minimum.
 * @param functions the costly operations on that way
 * @param operators the kinds of operation on data, on any way
 * @param address whether a way leads through the address of a load
 */
record Chain(int links, List<String> functions, Set<String> operators, boolean address) {
    static final Chain EMPTY = new Chain(0, List.of(), Set.of(), false);
    static final Chain LOAD = new Chain(0, List.of(), Set.of(), true);

    /** Stands for any operator whose order matters. */
    static final String OTHER = "other";

    private static final Set<String> ASSOCIATIVE = Set.of("add", "mul", "min", "max", "and", "or", "xor");

    /** One operation, entered by one of its operands. Taking away from a sum, or adding a product to it, is adding. */
    static Chain through(Operation operation, int operand) {
        String operator = switch (operation.operator()) {
            case "sub" -> operand == 0 ? "add" : OTHER;
            case "div" -> operand == 0 && operation.floating() ? "mul" : OTHER;
            case "fma" -> operand >= 2 ? "add" : OTHER;
            default -> operation.operator();
        };
        return new Chain(
                operation.floating() ? 1 : 0,
                Optional.ofNullable(operation.function()).stream().toList(),
                Set.of(operator),
                false);
    }

    static Chain other(int links) {
        return new Chain(links, List.of(), Set.of(OTHER), false);
    }

    Chain then(Chain next) {
        List<String> both =
                Stream.concat(functions.stream(), next.functions.stream()).toList();
        return new Chain(links + next.links, both, operatorsWith(next), address || next.address);
    }

    Chain or(Chain other) {
        Chain longer = other.weight() > weight() ? other : this;
        return new Chain(longer.links, longer.functions, operatorsWith(other), address || other.address);
    }

    /** Roughly how long it takes, in adds. */
    int weight() {
        return links + 4 * functions.size();
    }

    boolean associative() {
        return operators.size() == 1 && ASSOCIATIVE.containsAll(operators);
    }

    private Set<String> operatorsWith(Chain other) {
        return operators.containsAll(other.operators)
                ? operators
                : Stream.concat(operators.stream(), other.operators.stream()).collect(Collectors.toSet());
    }
}
