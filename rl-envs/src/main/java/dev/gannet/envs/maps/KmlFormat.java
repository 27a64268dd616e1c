package dev.gannet.envs.maps;

import static dev.gannet.core.InputFiles.quoted;

import dev.gannet.core.Checks;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** KML, plain or zipped as KMZ. */
final class KmlFormat {
    private static final Pattern DOCTYPE = Pattern.compile(
            "(?:[^<]++|<\\?[^>]*+>|<!--.*?-->){0,64}+<!DOCTYPE", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private final Shapes shapes = new Shapes();
    private final Deque<String> open = new ArrayDeque<>();
    private final List<List<LatLon>> outer = new ArrayList<>();
    private final List<List<LatLon>> inner = new ArrayList<>();

    /** A placemark's shapes wait for its end, since its name may follow them. */
    private final List<Consumer<String>> unnamed = new ArrayList<>();

    private String name = "";

    private KmlFormat() {}

    static Shapes read(Path file) throws IOException {
        return new KmlFormat().parse(Documents.text(file));
    }

    static Shapes readZipped(Path file) throws IOException {
        // Latin-1 accepts any entry name, and only its ending matters.
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            List<? extends ZipEntry> documents = zip.stream()
                    .filter(entry -> entry.getName().toLowerCase(Locale.ROOT).endsWith(".kml"))
                    .filter(entry -> !entry.getName().startsWith("__MACOSX/"))
                    .toList();
            Checks.that(documents.size() == 1, "a KMZ must hold one .kml file, but this holds %d", documents.size());
            try (InputStream document = zip.getInputStream(documents.get(0))) {
                CheckedInputStream checked = new CheckedInputStream(document, new CRC32());
                String text = Documents.text(checked);
                Checks.that(
                        checked.getChecksum().getValue() == documents.get(0).getCrc(),
                        "the zip archive is damaged: its checksum is wrong");
                return new KmlFormat().parse(text);
            }
        } catch (ZipException | EOFException e) {
            throw new IllegalArgumentException(
                    "this is not a zip archive, as a KMZ must be, or it is cut off or damaged", e);
        }
    }

    private Shapes parse(String text) {
        // Descriptions may hold whole web pages, so only what comes before the root counts.
        Checks.that(!DOCTYPE.matcher(text).lookingAt(), "KML has no DOCTYPE, but this file does: is it a web page?");
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        // Exporters often use a prefix such as gx: or xsi: without declaring it.
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        String document = text.stripLeading();
        long skipped = text.substring(0, text.length() - document.length())
                .chars()
                .filter(c -> c == '\n')
                .count();
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(document));
            while (xml.hasNext()) {
                int event = xml.next();
                if (event == XMLStreamConstants.START_ELEMENT) {
                    start(xml);
                } else if (event == XMLStreamConstants.END_ELEMENT) {
                    end(open.pop());
                }
            }
        } catch (XMLStreamException e) {
            throw Checks.failure(
                    "line %d: not valid XML, or cut off: %s",
                    skipped
                            + (e.getLocation() == null
                                    ? 1
                                    : Math.max(1, e.getLocation().getLineNumber())),
                    String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", ""));
        }
        end("placemark");
        return shapes;
    }

    private void start(XMLStreamReader xml) throws XMLStreamException {
        String qualified = xml.getLocalName();
        String element = qualified.substring(qualified.indexOf(':') + 1).toLowerCase(Locale.ROOT);
        Checks.that(
                !element.equals("networklink"),
                "it links to another document, which is not read: save the shapes themselves");
        if (element.equals("name") && "placemark".equals(open.peek())) {
            name = xml.getElementText();
        } else if (element.equals("coordinates") && open.contains("placemark")) {
            List<LatLon> line = corners(xml.getElementText());
            if (open.contains("polygon")) {
                (open.contains("innerboundaryis") ? inner : outer).add(line);
            } else {
                unnamed.add(label -> shapes.addLine(label, line));
            }
        } else {
            Checks.that(open.size() < MapLimits.NESTING, "elements are nested past the limit of %d", MapLimits.NESTING);
            Checks.that(!element.equals("polygon") || open.contains("placemark"), "a Polygon is outside any Placemark");
            open.push(element);
        }
    }

    private void end(String element) {
        if (element.equals("polygon")) {
            Checks.that(outer.size() == 1, "a Polygon must have one outer boundary, but has %d", outer.size());
            List<List<LatLon>> rings = new ArrayList<>(outer);
            rings.addAll(inner);
            unnamed.add(label -> shapes.addPolygon(label, rings));
            outer.clear();
            inner.clear();
        } else if (element.equals("placemark")) {
            unnamed.forEach(shape -> shape.accept(name));
            unnamed.clear();
            name = "";
        }
    }

    private List<LatLon> corners(String text) {
        List<LatLon> corners = new ArrayList<>();
        StringTokenizer tuples =
                new StringTokenizer(text.replaceAll("\\s++", " ").replaceAll(" ?, ?", ","));
        while (tuples.hasMoreTokens()) {
            String tuple = tuples.nextToken();
            String[] numbers = tuple.split(",", 4);
            try {
                if (numbers.length == 2 || numbers.length == 3) {
                    corners.add(shapes.corner(Double.parseDouble(numbers[0]), Double.parseDouble(numbers[1])));
                    continue;
                }
            } catch (NumberFormatException e) {
                throw notATuple(tuple);
            }
            throw notATuple(tuple);
        }
        return corners;
    }

    private static IllegalArgumentException notATuple(String tuple) {
        return Checks.failure("%s is not longitude,latitude[,altitude] with decimal points", quoted(tuple));
    }
}
