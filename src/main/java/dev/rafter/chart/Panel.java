package dev.rafter.chart;

import java.util.List;

/**
 * A pair of axes and what is drawn between them.
 *
 * @param elements lines come in the order in which their labels get to choose a place
 * @param notes sentences shown in an empty corner
 */
public record Panel(Axis x, Axis y, List<Element> elements, List<String> notes) {
    public Panel {
        elements = List.copyOf(elements);
        notes = List.copyOf(notes);
    }

    <E extends Element> List<E> all(Class<E> kind) {
        return elements.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
