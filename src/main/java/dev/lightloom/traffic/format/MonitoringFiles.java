package dev.lightloom.traffic.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.traffic.TrafficMatrix;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;

/**
 * Reads what Open MPI's monitoring writes, one file {@code NAME.RANK.prof} for each rank, from a tar or zip archive or
 * joined into one text.
 *
 * <p>E and I lines are messages that the rank sent. S lines are one-sided writes, and R lines one-sided reads, whose
 * bytes flow towards the rank. The lines under COLLECTIVES describe messages that are counted already.
 */
final class MonitoringFiles {
    private static final String FIRST_SECTION = "# POINT TO POINT";
    private static final String LAST_SECTION = "# COLLECTIVES";
    private static final int MOST_FILE_BYTES = 1 << 28;

    /** Reports pack to a twentieth. An archive that unpacks to far more holds nothing but padding. */
    private static final int MOST_RATIO = 200;

    /** Libraries hold a line, a long header, and a stored entry of no stated size, in buffers that grow. */
    private static final int HEAP_PER_ITEM_BYTE = 4;

    /** Not the "._" files that macOS puts beside each file in an archive. */
    private static final Pattern FILE_NAME = Pattern.compile("(?:.*/)?(?!\\._)([^/]*)\\.(\\d{1,9})\\.prof");

    private static final Pattern FLOW =
            Pattern.compile("([EISR])\\s+(\\d{1,9})\\s+(\\d{1,9})\\s+(\\d{1,20}) bytes\\s+\\d+ msgs sent[\\s\\d,]*+");

    private final Flows flows;
    private final HeapBudget.Claim heap;
    private final Map<Integer, String> files = new TreeMap<>();
    private final BitSet reported = new BitSet();
    private long skippedBytes;
    private int wholeReports;

    /** The rank of the report in hand, once a line has named it. */
    private int reporter;

    private MonitoringFiles(Flows flows, HeapBudget.Claim heap) {
        this.flows = flows;
        this.heap = heap;
    }

    static boolean recognises(byte[] sample) {
        return isZip(sample)
                || isTar(sample)
                || new String(sample, ISO_8859_1).stripLeading().startsWith(FIRST_SECTION);
    }

    private static boolean isZip(byte[] sample) {
        return ZipArchiveInputStream.matches(sample, sample.length);
    }

    private static boolean isTar(byte[] sample) {
        return TarArchiveInputStream.matches(sample, sample.length);
    }

    static TrafficMatrix read(InputStream file, byte[] sample, Flows flows, HeapBudget.Claim heap) throws IOException {
        MonitoringFiles reader = new MonitoringFiles(flows, heap);
        if (isZip(sample) || isTar(sample)) {
            MeteredStream packed = reader.metered(file);
            reader.readArchive(
                    isZip(sample)
                            ? new ZipArchiveInputStream(packed, "UTF-8", true, true)
                            : new TarArchiveInputStream(packed),
                    packed);
            // A compressed stream is checked only at its end.
            file.transferTo(OutputStream.nullOutputStream());
        } else {
            reader.readReports("The file", reader.metered(file));
        }
        return reader.matrix();
    }

    private MeteredStream metered(InputStream text) {
        return new MeteredStream(text, heap, bytes -> {
            if (bytes > MOST_FILE_BYTES) {
                throw tooLong("A line or an entry");
            }
            return HEAP_PER_ITEM_BYTE * bytes;
        });
    }

    private void readArchive(ArchiveInputStream<?> archive, MeteredStream packed) {
        MeteredStream unpacked = metered(archive);
        try {
            for (ArchiveEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
                checkMethod(entry);
                Matcher name = FILE_NAME.matcher(entry.getName());
                if (name.matches() && !entry.isDirectory()) {
                    int rank = Flows.endpoint(Integer.parseInt(name.group(2)), 1);
                    heap.add(Row.BYTES_PER_CELL + 2L * entry.getName().length());
                    String other = files.put(rank, entry.getName());
                    if (other != null) {
                        throw Refusal.unreadable(
                                "Both %s and %s are of rank %d. Send the files of one run.",
                                other, entry.getName(), rank);
                    }
                    flows.add(rank, rank, 0);
                    readReports(entry.getName(), unpacked);
                } else {
                    skip(entry.getName(), archive);
                }
                if (skippedBytes + unpacked.totalBytes() > MOST_FILE_BYTES + MOST_RATIO * packed.totalBytes()) {
                    throw Refusal.tooLarge(
                            "The archive unpacks to more than %d times its size. Pack only the .prof files.",
                            MOST_RATIO);
                }
                packed.nextItem();
            }
        } catch (IOException broken) {
            throw Refusal.unreadable("The archive is cut off or corrupt (%s). Pack it again.", broken.getMessage());
        }
        if (files.isEmpty()) {
            throw Refusal.unreadable("The archive has no file named NAME.RANK.prof, as Open MPI's monitoring writes"
                    + " them. Save a spreadsheet as CSV, and send a CSV without an archive around it.");
        }
    }

    /** Other methods have windows of any size. */
    private static void checkMethod(ArchiveEntry entry) {
        if (entry instanceof ZipEntry zipped
                && zipped.getMethod() != ZipEntry.STORED
                && zipped.getMethod() != ZipEntry.DEFLATED) {
            throw Refusal.unreadable(
                    "%s is packed by zip's method %d. Pack it with zip's usual settings, or with tar.",
                    entry.getName(), zipped.getMethod());
        }
    }

    private void skip(String name, InputStream entry) throws IOException {
        long skipped = entry.skip(MOST_FILE_BYTES);
        skippedBytes += skipped;
        if (skipped == MOST_FILE_BYTES) {
            throw tooLong(name);
        }
    }

    private void readReports(String name, MeteredStream file) throws IOException {
        int before = wholeReports;
        boolean counting = false;
        long number = 0;
        long start = file.totalBytes();
        BufferedReader lines = new BufferedReader(new InputStreamReader(file, ISO_8859_1));
        for (String text = lines.readLine(); text != null; text = lines.readLine()) {
            file.nextItem();
            if (file.totalBytes() - start > MOST_FILE_BYTES) {
                throw tooLong(name);
            }
            String line = text.strip();
            number++;
            if (line.equals(FIRST_SECTION) && !counting) {
                counting = true;
                reporter = -1;
            } else if (line.equals(LAST_SECTION) && counting) {
                counting = false;
                wholeReports++;
            } else if (counting && !line.isEmpty() && !line.equals("# OSC")) {
                addFlow(name, number, line);
            }
        }
        if (counting || wholeReports == before) {
            throw Refusal.unreadable(
                    "%s ends at line %d without the sections \"%s\" and \"%s\". Was it cut off?",
                    name, number, FIRST_SECTION, LAST_SECTION);
        }
    }

    private void addFlow(String name, long number, String line) {
        Matcher flow = FLOW.matcher(line);
        if (!flow.matches()) {
            throw Refusal.unreadable(
                    "%s, line %d, is not of the form \"E 0 1 64 bytes 2 msgs sent\". Was it cut off?", name, number);
        }
        int rank = Flows.endpoint(Integer.parseInt(flow.group(2)), number);
        int peer = Flows.endpoint(Integer.parseInt(flow.group(3)), number);
        if (rank != reporter && reported.get(rank)) {
            throw Refusal.unreadable(
                    "%s, line %d, is in a second report of rank %d. Send the files of one run.", name, number, rank);
        }
        reporter = rank;
        reported.set(rank);
        boolean read = flow.group(1).equals("R");
        flows.add(read ? peer : rank, read ? rank : peer, Double.parseDouble(flow.group(4)));
    }

    private static Refusal tooLong(String name) {
        return Refusal.tooLarge("%s is over the limit of %,d bytes for one file.", name, MOST_FILE_BYTES);
    }

    private TrafficMatrix matrix() {
        int lastRank = Flows.endpoint(wholeReports - 1, 1);
        flows.add(lastRank, lastRank, 0);
        TrafficMatrix matrix = flows.matrix();
        for (int rank = 0; rank < matrix.endpoints(); rank++) {
            if (files.isEmpty() ? rank == wholeReports : !files.containsKey(rank)) {
                throw Refusal.impossible(
                        "The job has at least %d ranks, but there are reports of only %d%s. Send every rank's file.",
                        matrix.endpoints(), wholeReports, files.isEmpty() ? "" : ", and none of rank " + rank);
            }
        }
        return matrix;
    }
}
