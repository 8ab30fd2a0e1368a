package dev.rafter.report;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** Reports as other programs read them: HTML by the JDK's XML parser, and Markdown by commonmark-java first. */
final class Pages {
    private Pages() {}

    static Element html(String text) {
        try {
            return DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(new InputSource(new StringReader(text)))
                    .getDocumentElement();
        } catch (IOException | ParserConfigurationException | SAXException malformed) {
            throw new AssertionError(malformed);
        }
    }

    static Element markdown(String text) {
        List<Extension> tables = List.of(TablesExtension.create());
        return html("<body>"
                + HtmlRenderer.builder()
                        .extensions(tables)
                        .build()
                        .render(Parser.builder().extensions(tables).build().parse(text))
                + "</body>");
    }

    static List<Element> all(Element within, String tag) {
        NodeList found = within.getElementsByTagName(tag);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }

    static List<String> texts(Element within, String tag) {
        return all(within, tag).stream()
                .map(element -> element.getTextContent().strip())
                .toList();
    }

    /** The body of the table that has this heading. */
    static List<List<String>> rows(Element page, String heading) {
        return all(page, "table").stream()
                .filter(table -> texts(table, "th").contains(heading))
                .limit(1)
                .flatMap(table -> all(table, "tr").stream().skip(1))
                .map(row -> texts(row, "td"))
                .toList();
    }
}
