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
import java.util.Objects;
import java.util.StringTokenizer;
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

    private final List<Placemark> placemarks = new ArrayList<>();

    /** The tags of the open folders, innermost first, and above them the open placemark's. */
    private final Deque<Tags> described = new ArrayDeque<>();

    private String dataName = "";

    /** Shapes wait for the document's end, since a name may follow what it names. */
    private record Placemark(
            Tags tags, List<Tags> folders, List<List<List<LatLon>>> polygons, List<List<LatLon>> lines) {}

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
        // With no DTD these count only escapes such as &lt;, of which JDK 24 allows too few for long descriptions.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
        factory.setProperty("jdk.xml.totalEntitySizeLimit", "0");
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
        for (Placemark placemark : placemarks) {
            placemark.folders.forEach(folder -> placemark.tags.raise(folder.mark()));
            shapes.addPolygons(placemark.tags, placemark.polygons);
            placemark.lines.forEach(line -> shapes.addLine(placemark.tags, line));
        }
        return shapes;
    }

    private void start(XMLStreamReader xml) throws XMLStreamException {
        String qualified = xml.getLocalName();
        String element = qualified.substring(qualified.indexOf(':') + 1).toLowerCase(Locale.ROOT);
        Checks.that(
                !element.equals("networklink"),
                "it links to another document, which is not read: save the shapes themselves");
        String parent = Objects.requireNonNullElse(open.peek(), "");
        boolean inPlacemark = open.contains("placemark");
        if (element.equals("name") && parent.equals("document") && described.isEmpty()) {
            shapes.title(text(xml));
        } else if (!described.isEmpty() && isTag(element, parent, inPlacemark)) {
            String key = element.equals("simpledata") ? nameOf(xml) : element.equals("value") ? dataName : element;
            described.element().add(key, text(xml));
        } else if (element.equals("coordinates") && inPlacemark) {
            List<LatLon> line = corners(xml.getElementText());
            if (open.contains("polygon")) {
                (open.contains("innerboundaryis") ? inner : outer).add(line);
            } else {
                placemarks.get(placemarks.size() - 1).lines.add(line);
            }
        } else {
            Checks.that(open.size() < MapLimits.NESTING, "elements are nested past the limit of %d", MapLimits.NESTING);
            Checks.that(!element.equals("polygon") || inPlacemark, "a Polygon is outside any Placemark");
            dataName = element.equals("data") ? nameOf(xml) : dataName;
            if (hasTags(element)) {
                Tags tags = new Tags();
                if (element.equals("placemark")) {
                    placemarks.add(new Placemark(tags, List.copyOf(described), new ArrayList<>(), new ArrayList<>()));
                }
                described.push(tags);
            }
            open.push(element);
        }
    }

    /** A document within another is a folder. */
    private boolean hasTags(String element) {
        return element.equals("placemark")
                || element.equals("folder")
                || (element.equals("document") && open.contains("document"));
    }

    private static boolean isTag(String element, String parent, boolean inPlacemark) {
        return switch (element) {
            case "name" -> parent.equals("placemark") || parent.equals("folder") || parent.equals("document");
            case "description", "snippet", "styleurl", "simpledata", "value" -> inPlacemark;
            default -> false;
        };
    }

    private static String nameOf(XMLStreamReader xml) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, "name"), "");
    }

    /** An element's text. Descriptions may hold markup that nobody escaped. */
    private static String text(XMLStreamReader xml) throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        for (int depth = 1; depth > 0; ) {
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT -> depth++;
                case XMLStreamConstants.END_ELEMENT -> depth--;
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> text.append(xml.getText());
                default -> {}
            }
        }
        return text.toString();
    }

    private void end(String element) {
        if (element.equals("polygon")) {
            Checks.that(outer.size() == 1, "a Polygon must have one outer boundary, but has %d", outer.size());
            List<List<LatLon>> rings = new ArrayList<>(outer);
            rings.addAll(inner);
            placemarks.get(placemarks.size() - 1).polygons.add(rings);
            outer.clear();
            inner.clear();
        } else if (hasTags(element)) {
            described.pop();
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
