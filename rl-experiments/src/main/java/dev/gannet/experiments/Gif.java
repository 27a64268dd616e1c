package dev.gannet.experiments;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A looping animation. Each frame holds only the pixels that changed, in a palette of its own, so a long episode is a
 * small file and only two frames are ever in memory.
 */
final class Gif implements Closeable {
    private static final int FRAME_CENTISECONDS = 8;
    private static final int LAST_FRAME_CENTISECONDS = 200;
    /** Where much changes, frames are dropped to keep to this mean. The film lasts as long. */
    private static final int BYTES_A_FRAME = 30_000;
    /** The palette's first entry is for unchanged pixels. */
    private static final int COLOURS = 255;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ImageOutputStream sink = new MemoryCacheImageOutputStream(bytes);
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private int @Nullable [] shown;
    private @Nullable BufferedImage pending;
    private int frames;
    private int waited;

    /** A frame waits for the next, as only then is it known not to be the last. */
    void add(BufferedImage frame) {
        BufferedImage sized = pending == null ? frame : pending;
        BufferedImage copy = new BufferedImage(sized.getWidth(), sized.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = copy.createGraphics();
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, copy.getWidth(), copy.getHeight());
        graphics.drawImage(frame, 0, 0, copy.getWidth(), copy.getHeight(), null);
        graphics.dispose();
        try {
            waited += pending == null ? 0 : FRAME_CENTISECONDS;
            if (sink.getStreamPosition() <= (long) frames * BYTES_A_FRAME) {
                writePending(waited);
                waited = 0;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        pending = copy;
        frames++;
    }

    int frames() {
        return frames;
    }

    Optional<BufferedImage> lastFrame() {
        return Optional.ofNullable(pending);
    }

    byte[] finish() throws IOException {
        writePending(LAST_FRAME_CENTISECONDS);
        writer.endWriteSequence();
        sink.flush();
        return bytes.toByteArray();
    }

    @Override
    public void close() throws IOException {
        writer.dispose();
        sink.close();
    }

    private void writePending(int centiseconds) throws IOException {
        if (pending == null) {
            return;
        }
        int[] pixels = ((DataBufferInt) pending.getRaster().getDataBuffer()).getData();
        boolean first = shown == null;
        if (shown == null) {
            writer.setOutput(sink);
            writer.prepareWriteSequence(null);
            shown = Arrays.stream(pixels).map(pixel -> ~pixel).toArray();
        }
        BufferedImage change = change(shown, pixels, pending.getWidth());
        ImageWriteParam plain = writer.getDefaultWriteParam();
        plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.writeToSequence(new IIOImage(change, null, metadata(change, centiseconds, first)), plain);
        shown = pixels;
    }

    private static BufferedImage change(int[] before, int[] after, int width) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int index = 0; index < after.length; index++) {
            if (after[index] != before[index]) {
                counts.merge(after[index], 1, Integer::sum);
            }
        }
        List<Integer> commonest = counts.entrySet().stream()
                .sorted(Map.Entry.<Integer, Integer>comparingByValue().reversed())
                .limit(COLOURS)
                .map(Map.Entry::getKey)
                .toList();
        int[] palette = new int[COLOURS + 1];
        Arrays.setAll(palette, entry -> entry > 0 && entry <= commonest.size() ? commonest.get(entry - 1) : 0);
        IndexColorModel model = new IndexColorModel(8, palette.length, palette, 0, false, 0, DataBufferByte.TYPE_BYTE);
        BufferedImage image = new BufferedImage(width, after.length / width, BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] entries = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        Map<Integer, Byte> nearest = new HashMap<>();
        for (int index = 0; index < after.length; index++) {
            if (after[index] != before[index]) {
                entries[index] = nearest.computeIfAbsent(after[index], colour -> nearest(palette, colour));
            }
        }
        return image;
    }

    private static byte nearest(int[] palette, int colour) {
        int best = 1;
        int bestDistance = Integer.MAX_VALUE;
        for (int entry = 1; entry < palette.length && bestDistance > 0; entry++) {
            int distance = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                int difference = ((palette[entry] >> shift) & 0xFF) - ((colour >> shift) & 0xFF);
                distance += difference * difference;
            }
            if (distance < bestDistance) {
                best = entry;
                bestDistance = distance;
            }
        }
        return (byte) best;
    }

    private IIOMetadata metadata(BufferedImage image, int centiseconds, boolean first) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        IIOMetadataNode control = new IIOMetadataNode("GraphicControlExtension");
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "TRUE");
        control.setAttribute("transparentColorIndex", "0");
        control.setAttribute("delayTime", Integer.toString(centiseconds));
        root.appendChild(control);
        if (first) {
            IIOMetadataNode loopForever = new IIOMetadataNode("ApplicationExtension");
            loopForever.setAttribute("applicationID", "NETSCAPE");
            loopForever.setAttribute("authenticationCode", "2.0");
            loopForever.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loopForever);
        }
        metadata.mergeTree(metadata.getNativeMetadataFormatName(), root);
        return metadata;
    }
}
