package dev.lightloom.gpu.format;

import dev.lightloom.gpu.CurvePoint;
import dev.lightloom.refusal.Refusal;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the CUDA samples' bandwidthTest, with or without {@code --csv}. Copies within the device never cross the link. */
final class BandwidthTestReader {
    private static final String NUMBER = "(\\d[\\d.]{0,30}+(?:,\\d{1,30}+)?+)";
    private static final Pattern LABEL = Pattern.compile("(?i)bandwidthTest-(H2D|D2H|D2D)(-Pinned)?");
    private static final Pattern RESULT = Pattern.compile("(?i)Bandwidth\\h?=\\h?" + NUMBER
            + "\\h?([GM])B/s\\W{1,8}Time\\h?=\\h?" + NUMBER + "\\h?s\\W{1,8}Size\\h?=\\h?(\\d{1,13})\\h?bytes");
    private static final Pattern SECTION = Pattern.compile("(?i)(Host|Device) to (Host|Device) Bandwidth");
    private static final Pattern HEADING =
            Pattern.compile("(?i)Transfer Size \\(Bytes\\).{0,20}Bandwidth\\h?\\(([GM])B/s\\)");
    private static final Pattern ROW = Pattern.compile("(\\d{1,13})\\h++(\\S++)");

    private final List<CurvePoint> points = new ArrayList<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private boolean crossesLink;
    private String unit = "";

    private BandwidthTestReader() {}

    static Measurements read(List<String> lines) {
        BandwidthTestReader reader = new BandwidthTestReader();
        for (int index = 0; index < lines.size(); index++) {
            reader.read(index + 1, lines.get(index).strip());
        }
        return new Measurements("bandwidthTest", reader.points, List.copyOf(reader.warnings));
    }

    private void read(int line, String text) {
        Matcher label = LABEL.matcher(text);
        Matcher section = SECTION.matcher(text);
        Matcher heading = HEADING.matcher(text);
        Matcher row = ROW.matcher(text);
        if (label.find()) {
            if (!label.group(1).equalsIgnoreCase("D2D")) {
                notePinned(label.group(2) != null);
                readResult(line, text);
            }
        } else if (RESULT.matcher(text).find()) {
            throw Refusal.unreadable(
                    "Line %d has a result, but no label such as bandwidthTest-H2D. Send the output as the tool wrote it.",
                    line);
        } else if (section.find()) {
            crossesLink = !section.group(1).equalsIgnoreCase(section.group(2));
        } else if (heading.find()) {
            unit = heading.group(1);
        } else if (crossesLink && !unit.isEmpty() && row.matches()) {
            add(
                    line,
                    Double.parseDouble(row.group(1)),
                    ToolOutput.decimal(line, "the bandwidth", row.group(2)),
                    BigDecimal.ZERO);
        } else {
            notePinned(crossesLink && text.regionMatches(true, 0, "PINNED Memory", 0, "PINNED Memory".length()));
        }
    }

    private void notePinned(boolean pinned) {
        if (pinned) {
            warnings.add(
                    "Pinned copies are queued, which hides part of each call's latency. Measure with --memory=pageable.");
        }
    }

    private void readResult(int line, String text) {
        Matcher result = RESULT.matcher(text);
        if (!result.find()) {
            throw Refusal.unreadable(
                    "Line %d lacks a readable Bandwidth, Time or Size: '%.120s'. Send the output as the tool wrote it.",
                    line, text);
        }
        unit = result.group(2);
        add(
                line,
                Double.parseDouble(result.group(4)),
                ToolOutput.decimal(line, "Bandwidth", result.group(1)),
                ToolOutput.decimal(line, "Time", result.group(3)));
    }

    /** Both figures are rounded to a fixed number of places, so the one with more digits is the better. */
    private void add(int line, double bytes, BigDecimal bandwidth, BigDecimal seconds) {
        if (bytes == 0) {
            throw Refusal.unreadable("Line %d has a transfer of 0 bytes. Remove it.", line);
        } else if (seconds.unscaledValue().compareTo(bandwidth.unscaledValue()) > 0) {
            points.add(new CurvePoint(bytes, bytes / seconds.doubleValue()));
        } else if (bandwidth.signum() > 0) {
            // The versions that print MB/s count in powers of two.
            points.add(new CurvePoint(bytes, bandwidth.doubleValue() * (unit.equalsIgnoreCase("G") ? 1e9 : 1 << 20)));
        } else {
            warnings.add(
                    "Sizes whose figures were printed as zero are left out. Measure with --csv, which also prints the time.");
        }
    }
}
