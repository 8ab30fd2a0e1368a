package dev.rafter.chart;

import java.awt.Dimension;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

/** A page as SVG. */
final class Svg {
    /** All of these have the same widths. */
    private static final String FAMILIES = "'" + Fonts.SANS_FAMILY + "', Arimo, Arial, Helvetica, sans-serif";

    private Svg() {}

    static byte[] of(Page page) throws IOException {
        try {
            Document document = DocumentBuilderFactory.newDefaultNSInstance()
                    .newDocumentBuilder()
                    .newDocument();
            var context = SVGGeneratorContext.createDefault(document);
            context.setComment(null);
            context.setPrecision(4);
            var g2 = new SVGGraphics2D(context, false);
            g2.setSVGCanvasSize(new Dimension(Page.WIDTH, Page.HEIGHT));
            page.paint(g2);

            var root = g2.getRoot();
            root.setAttribute("viewBox", "0 0 " + Page.WIDTH + " " + Page.HEIGHT);
            root.setAttribute("font-family", FAMILIES);
            NodeList inner = root.getElementsByTagName("*");
            for (int i = 0, count = inner.getLength(); i < count; i++) {
                ((org.w3c.dom.Element) inner.item(i)).removeAttribute("font-family");
            }
            var title = document.createElementNS(root.getNamespaceURI(), "title");
            title.setTextContent(Phrase.printable(page.figure().title()));
            root.insertBefore(title, root.getFirstChild());

            var out = new ByteArrayOutputStream();
            TransformerFactory.newDefaultInstance()
                    .newTransformer()
                    .transform(new DOMSource(root), new StreamResult(out));
            return out.toByteArray();
        } catch (ParserConfigurationException | TransformerException failure) {
            throw new IOException(failure);
        }
    }
}
