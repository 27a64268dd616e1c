package dev.gannet.experiments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** One HTML file that needs no other: no script, no link to anything outside it, and every text escaped. */
final class Page {
    private static final String STYLE = """
            body { font: 15px/1.5 system-ui, sans-serif; color: #1c2430; background: #fff; max-width: 1180px;
                   margin: 2em auto; padding: 0 1.2em; overflow-wrap: anywhere }
            h1 { margin-bottom: .2em }
            h2 { margin-top: 1.6em; border-bottom: 1px solid #d8dde3 }
            p { color: #4a5563; margin: .5em 0 }
            .scroll { overflow-x: auto }
            table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
            th, td { padding: .35em .55em; text-align: right; white-space: nowrap; border-bottom: 1px solid #e6e9ed }
            th { background: #f3f5f7 }
            small { color: #4a5563; font-size: 11px }
            .label { text-align: left }
            .figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(var(--width), 100%), 1fr));
                       gap: 1em }
            figure { margin: 0 }
            figcaption { color: #4a5563; font-size: 14px }
            img { max-width: 100% }
            pre { background: #f3f5f7; padding: 1em; overflow-x: auto; font-size: 13px }
            """;

    private final StringBuilder html = new StringBuilder();

    Page(String title) {
        html.append("<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n")
                .append("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
        element("title", title);
        html.append("<style>\n").append(STYLE).append("</style>\n");
        element("h1", title);
    }

    Page heading(String text) {
        return element("h2", text);
    }

    Page paragraph(String text) {
        return text.isEmpty() ? this : element("p", text);
    }

    Page code(String text) {
        return element("pre", text);
    }

    Page table(Table table) {
        html.append("<div class=\"scroll\"><table>\n");
        row("th", table.header(), table.labels());
        table.rows().forEach(cells -> row("td", cells, table.labels()));
        html.append("</table></div>\n");
        return this;
    }

    /** Draws the charts, or says that it could not. */
    Page charts(List<Chart> charts) {
        Map<String, byte[]> drawn = new LinkedHashMap<>();
        List<Chart> filled = charts.stream()
                .filter(chart -> !chart.isEmpty() && !chart.isFlat())
                .toList();
        String flat =
                charts.stream().filter(Chart::isFlat).map(Chart::describeFlat).collect(Collectors.joining(", "));
        Extras.attempt("the report's charts", () -> {
            for (Chart chart : filled) {
                drawn.put(chart.title(), chart.png());
            }
        });
        figures(drawn, 480, false);
        paragraph(flat.isEmpty() ? "" : "The same throughout: " + flat + ".");
        return paragraph(drawn.size() < filled.size() ? "The charts could not be drawn on this machine." : "");
    }

    /** PNG and GIF files under their captions. */
    Page pictures(Map<String, Path> files, int leastWidth) throws IOException {
        Map<String, byte[]> images = new LinkedHashMap<>();
        for (Map.Entry<String, Path> file : files.entrySet()) {
            images.put(file.getKey(), Files.readAllBytes(file.getValue()));
        }
        figures(images, leastWidth, true);
        return this;
    }

    void write(Path file) throws IOException {
        Outputs.writeText(file, html + "</html>\n");
    }

    private void figures(Map<String, byte[]> images, int leastWidth, boolean captioned) {
        html.append("<div class=\"figures\" style=\"--width: " + leastWidth + "px\">\n");
        images.forEach((caption, bytes) -> {
            String type = bytes.length > 0 && bytes[0] == 'G' ? "gif" : "png";
            html.append("<figure><img alt=\"" + escape(caption) + "\" src=\"data:image/" + type + ";base64,")
                    .append(Base64.getEncoder().encodeToString(bytes))
                    .append("\">");
            if (captioned) {
                element("figcaption", caption);
            }
            html.append("</figure>\n");
        });
        html.append("</div>\n");
    }

    private void row(String tag, List<String> cells, int labels) {
        html.append("<tr>");
        for (int column = 0; column < cells.size(); column++) {
            String style = column < labels ? " class=\"label\"" : "";
            String text = escape(cells.get(column));
            // An interval goes under its figure, or few tables would fit the page.
            String stacked = column < labels ? text : text.replaceFirst(" (\\[.*])$", "<br><small>$1</small>");
            html.append("<" + tag + style + ">" + stacked + "</" + tag + ">");
        }
        html.append("</tr>\n");
    }

    private Page element(String tag, String text) {
        html.append("<" + tag + ">" + escape(text) + "</" + tag + ">\n");
        return this;
    }

    private static String escape(String text) {
        return StringEscapeUtils.escapeHtml4(text);
    }
}
