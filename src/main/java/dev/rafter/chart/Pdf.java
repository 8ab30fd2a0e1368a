package dev.rafter.chart;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2DFontTextDrawer;
import java.awt.Font;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.jspecify.annotations.Nullable;

/** A page as PDF, with the bundled font embedded. */
final class Pdf {
    private Pdf() {}

    static byte[] of(Page page) throws IOException {
        try (var document = new PDDocument();
                var fonts = new Embedded(embed(document, Fonts.SANS), embed(document, Fonts.SANS_BOLD))) {
            var g2 = new PdfBoxGraphics2D(document, Page.WIDTH, Page.HEIGHT);
            g2.setFontTextDrawer(fonts);
            page.paint(g2);
            g2.dispose();

            var sheet = new PDPage(new PDRectangle(Page.WIDTH, Page.HEIGHT));
            document.addPage(sheet);
            try (var content = new PDPageContentStream(document, sheet)) {
                content.drawForm(g2.getXFormObject());
            }
            document.getDocumentInformation()
                    .setTitle(Phrase.printable(page.figure().title()));
            var out = new ByteArrayOutputStream();
            document.save(out);
            return out.toByteArray();
        }
    }

    private static PDFont embed(PDDocument document, Fonts font) throws IOException {
        try (InputStream in = font.open()) {
            return PDType0Font.load(document, in);
        }
    }

    /** Characters that come from a system font have no mapping, and so are drawn as outlines. */
    private static final class Embedded extends PdfBoxGraphics2DFontTextDrawer {
        private final PDFont regular;
        private final PDFont bold;

        Embedded(PDFont regular, PDFont bold) {
            this.regular = regular;
            this.bold = bold;
        }

        @Override
        protected boolean hasDynamicFontMapping() {
            return true;
        }

        @Override
        protected @Nullable PDFont mapFont(Font font, IFontTextDrawerEnv environment) {
            return !font.getFamily().equals(Fonts.SANS_FAMILY) ? null : font.isBold() ? bold : regular;
        }
    }
}
