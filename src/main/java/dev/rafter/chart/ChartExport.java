package dev.rafter.chart;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jfree.chart.ChartUtils;

/** A figure as the bytes of an image file. It needs no display. */
public final class ChartExport {
    private static final int PNG_DENSITY = 2;

    private ChartExport() {}

    public static byte[] render(Figure figure, ImageFormat format, Palette palette) {
        return render(figure, format, palette, figure.home());
    }

    public static byte[] render(Figure figure, ImageFormat format, Print print) {
        return render(figure, format, print, figure.home());
    }

    /** In the current language, which should be the one that the figure was made in. */
    public static byte[] render(Figure figure, ImageFormat format, Print print, Viewport view) {
        return render(figure, format, print.palette(), view);
    }

    /** Only the given ranges, such as those that the window shows. */
    public static byte[] render(Figure figure, ImageFormat format, Palette palette, Viewport view) {
        var page = new Page(figure, view, palette);
        try {
            return switch (format) {
                case PNG -> png(page);
                case SVG -> Svg.of(page);
                case PDF -> Pdf.of(page);
            };
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
    }

    private static byte[] png(Page page) throws IOException {
        var image = new BufferedImage(Page.WIDTH * PNG_DENSITY, Page.HEIGHT * PNG_DENSITY, BufferedImage.TYPE_INT_RGB);
        Graphics2D g2 = image.createGraphics();
        g2.scale(PNG_DENSITY, PNG_DENSITY);
        page.paint(g2);
        g2.dispose();
        return ChartUtils.encodeAsPNG(image);
    }
}
