package dev.lightloom.spark.input;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the check of one split found. A task cannot know how many lines of the file lie before its split, so it counts
 * from that split, and the numbers in its messages are put right once all reports are in.
 *
 * @param shift by how much the messages' numbers are too high
 */
record SplitReport(String file, long shift, long lines, Faults faults) implements Serializable {
    private static final Pattern LINE = Pattern.compile("^Line (\\d+)");

    /** Given the reports of all splits in order, refuses their faults, or returns them with the right shifts. */
    static List<SplitReport> refuseFaults(List<SplitReport> reports, String what) {
        Map<String, Long> linesOfFile = new HashMap<>();
        List<SplitReport> placed = new ArrayList<>();
        Faults all = Faults.NONE;
        for (SplitReport report : reports) {
            long before = linesOfFile.merge(report.file, report.lines, Long::sum) - report.lines;
            SplitReport inFile = new SplitReport(report.file, report.shift - before, report.lines, report.faults);
            all = all.plus(new Faults(
                    report.faults.count(),
                    report.faults.examples().stream().map(inFile::locate).toList()));
            placed.add(inFile);
        }
        all.refuseAny(what);
        return placed;
    }

    /** Turns "Line 7" at the start of a message into the line of the file. */
    String locate(String message) {
        return LINE.matcher(message)
                .replaceFirst(line ->
                        Matcher.quoteReplacement("Line " + (Long.parseLong(line.group(1)) - shift) + " of " + file));
    }

    SplitReport with(String fault) {
        return new SplitReport(file, shift, lines, new Faults(1, List.of(fault)).plus(faults));
    }
}
