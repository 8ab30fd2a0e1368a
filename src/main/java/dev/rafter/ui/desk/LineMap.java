package dev.rafter.ui.desk;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import java.util.List;

/** Where the lines of a text are after it has been edited. A line that was changed in any way is nowhere. */
public final class LineMap {
    /** Comparing takes the square of this at worst, and it is done at each key. */
    private static final int MOST_COMPARED = 600;

    private final int[] now;

    public LineMap(String before, String after) {
        List<String> old = before.lines().toList();
        List<String> edited = after.lines().toList();
        now = new int[old.size()];
        int shorter = Math.min(old.size(), edited.size());
        int head = 0;
        while (head < shorter && old.get(head).equals(edited.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && old.reversed().get(tail).equals(edited.reversed().get(tail))) {
            tail++;
        }
        keep(0, 0, head);
        keep(old.size() - tail, edited.size() - tail, tail);
        List<String> from = old.subList(head, old.size() - tail);
        List<String> to = edited.subList(head, edited.size() - tail);
        if (from.size() + to.size() <= 2 * MOST_COMPARED) {
            for (AbstractDelta<String> delta : DiffUtils.diff(from, to, true).getDeltas()) {
                if (delta.getType() == DeltaType.EQUAL) {
                    keep(
                            head + delta.getSource().getPosition(),
                            head + delta.getTarget().getPosition(),
                            delta.getSource().size());
                }
            }
        }
    }

    /** Lines count from 1, and 0 stands for none. */
    public int of(int line) {
        return line >= 1 && line <= now.length ? now[line - 1] : 0;
    }

    private void keep(int from, int to, int count) {
        for (int i = 0; i < count; i++) {
            now[from + i] = to + i + 1;
        }
    }
}
