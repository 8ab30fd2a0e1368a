package dev.rafter.ui;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyEvent;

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

    /**
     * A menu that has closed leaves an empty entry for each of its letters in the scene. JavaFX keeps “r” and “R” apart
     * but stops at whichever it meets first, so Alt+R would do nothing once an item with an “r” has been shown.
     */
    static void keepWorking(Scene scene) {
        scene.addEventFilter(
                KeyEvent.KEY_PRESSED, _ -> scene.getMnemonics().values().removeIf(List::isEmpty));
    }

    /** In the order of the texts. A suggestion stays unless its letter is taken, or is the only way to serve another text. */
    static List<String> assign(List<String> texts, List<String> taken) {
        List<Character> reserved =
                taken.stream().flatMap(text -> letter(text).stream()).toList();
        var result = new ArrayList<>(texts);
        var holders = new HashMap<Character, Integer>();
        for (int i = 0; i < texts.size(); i++) {
            Optional<Character> free =
                    letter(texts.get(i)).filter(key -> !reserved.contains(key) && !holders.containsKey(key));
            if (free.isPresent()) {
                holders.put(free.get(), i);
            } else {
                result.set(i, plain(texts.get(i)));
            }
        }
        for (int i = 0; i < texts.size(); i++) {
            if (!holders.containsValue(i)) {
                serve(i, result, holders, new HashSet<>(reserved));
            }
        }
        return result;
    }

    /** Finds a text a free letter, initials first, or else one whose holder can move to another. */
    private static boolean serve(int index, List<String> texts, Map<Character, Integer> holders, Set<Character> tried) {
        String plain = plain(texts.get(index));
        List<Integer> places = IntStream.range(0, plain.length())
                .filter(at -> isKey(plain.charAt(at)))
                .boxed()
                .sorted(Comparator.comparing((Integer at) -> holders.containsKey(lower(plain.charAt(at))))
                        .thenComparing(at -> at > 0 && plain.charAt(at - 1) != ' '))
                .toList();
        for (int at : places) {
            char key = lower(plain.charAt(at));
            Integer holder = holders.get(key);
            if (tried.add(key) && (holder == null || serve(holder, texts, holders, tried))) {
                holders.put(key, index);
                texts.set(index, plain.substring(0, at) + "_" + plain.substring(at));
                return true;
            }
        }
        return false;
    }

    private static String plain(String text) {
        return text.replace("_", "");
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
