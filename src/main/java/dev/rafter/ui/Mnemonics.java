package dev.rafter.ui;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;

/**
 * Gives each item of a menu a letter of its own. The bundles suggest one, but a menu's items come from several bundles,
 * and some change their words, so only the finished menu can tell which letters are free.
 */
final class Mnemonics {
    private Mnemonics() {}

    /** The menus themselves share the Alt key with the window's labels, whose letters are {@code taken}. */
    static void settle(MenuBar bar, List<String> taken) {
        settle(bar.getMenus(), taken);
        bar.getMenus().forEach(Mnemonics::keepSettled);
    }

    /** In the order of the texts. A suggestion stays where it is free, and a text whose letters are all taken gets none. */
    static List<String> assign(List<String> texts, List<String> taken) {
        var used = new HashSet<Character>();
        taken.forEach(text -> letter(text).ifPresent(used::add));
        var result = new ArrayList<>(texts);
        var wanting = new ArrayList<Integer>();
        for (int i = 0; i < texts.size(); i++) {
            if (letter(texts.get(i)).filter(used::add).isEmpty()) {
                wanting.add(i);
            }
        }
        // A short text has the fewest letters to choose from.
        wanting.sort(Comparator.comparingInt(i -> texts.get(i).length()));
        for (int i : wanting) {
            String plain = texts.get(i).replace("_", "");
            result.set(
                    i,
                    IntStream.range(0, plain.length())
                            .boxed()
                            .sorted(Comparator.comparing(at -> at > 0 && plain.charAt(at - 1) != ' '))
                            .filter(at -> isKey(plain.charAt(at)) && !used.contains(lower(plain.charAt(at))))
                            .findFirst()
                            .map(at -> plain.substring(0, at) + "_" + plain.substring(at))
                            .orElse(plain));
            letter(result.get(i)).ifPresent(used::add);
        }
        return result;
    }

    static Optional<Character> letter(String text) {
        int at = text.indexOf('_') + 1;
        return at > 0 && at < text.length() && isKey(text.charAt(at))
                ? Optional.of(lower(text.charAt(at)))
                : Optional.empty();
    }

    private static void keepSettled(Menu menu) {
        settle(menu.getItems(), List.of());
        menu.addEventHandler(Menu.ON_SHOWING, _ -> settle(menu.getItems(), List.of()));
        for (MenuItem item : menu.getItems()) {
            if (item instanceof Menu inner) {
                keepSettled(inner);
            }
        }
    }

    private static void settle(List<? extends MenuItem> all, List<String> taken) {
        List<? extends MenuItem> items = all.stream()
                .filter(item -> item.isMnemonicParsing() && item.isVisible() && item.getText() != null)
                .filter(item -> !item.textProperty().isBound())
                .toList();
        List<String> texts = assign(items.stream().map(MenuItem::getText).toList(), taken);
        for (int i = 0; i < items.size(); i++) {
            items.get(i).setText(texts.get(i));
        }
    }

    /** A letter with an accent takes two keys, or one that JavaFX does not know by that letter. */
    private static boolean isKey(char letter) {
        return letter < 128 && Character.isLetterOrDigit(letter);
    }

    private static char lower(char letter) {
        return Character.toLowerCase(letter);
    }
}
