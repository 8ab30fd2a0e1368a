package dev.rafter.chart;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;

/** A figure that stands alone: title, caption, chart and key. */
record Page(Figure figure, Viewport view, Palette palette) {
    static final int WIDTH = 900;
    static final int HEIGHT = 620;

    private static final double MARGIN = 18;
    private static final double CAPTION_LINE = 16;
    private static final int MOST_CAPTION_LINES = 4;

    void paint(Graphics2D g2) {
        g2.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g2.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g2.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        var pen = new Pen(g2, palette);
        double room = WIDTH - 2 * MARGIN;
        pen.fill(new Rectangle2D.Double(0, 0, WIDTH, HEIGHT), Ink.PAPER);
        double y = MARGIN + 8;
        pen.writeFrom(Phrase.of(Type.TITLE.fit(figure.title(), room), Type.TITLE, Ink.TEXT), MARGIN, y);
        y += 5;
        for (String line : Type.PLAIN.wrap(figure.caption(), room).stream()
                .limit(MOST_CAPTION_LINES)
                .toList()) {
            y += CAPTION_LINE;
            pen.writeFrom(Phrase.of(line, Type.PLAIN, Ink.MUTED), MARGIN, y);
        }
        Key key = Key.of(figure, room);
        double top = y + 10;
        double bottom = HEIGHT - key.height() - 8;
        new Drawing(figure, view, palette).chart().draw(g2, new Rectangle2D.Double(8, top, WIDTH - 12, bottom - top));
        key.paint(pen, MARGIN, bottom);
    }
}
