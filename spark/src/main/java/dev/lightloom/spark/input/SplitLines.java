package dev.lightloom.spark.input;

import dev.lightloom.graph.format.Lines;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.IOUtils;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;

/**
 * A split that is open, and what reads its lines.
 *
 * @param lines may have passed some lines that were put before the split's own
 * @param readLine reads the line that the cursor is on, or refuses it
 */
record SplitLines(Split split, InputStream text, Lines lines, Runnable readLine) {
    SplitLines {
        // A task that fails or is killed does not get to the end of the split.
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> IOUtils.closeQuietly(text));
    }

    /** What a line's buffer may grow to. */
    static HeapBudget.Claim heap() {
        return HeapBudget.ofThisHeap().open("A line");
    }

    /** For lines that have passed their {@link #check}. */
    Piece.Steps steps() {
        return () -> {
            for (int line = 0; line < Piece.STEP_ROWS; line++) {
                if (!lines.next()) {
                    text.close();
                    return false;
                }
                readLine.run();
            }
            return true;
        };
    }

    /** Reads every line, and goes on past those that are refused. */
    SplitReport check() throws IOException {
        long linesBefore = lines.number();
        Faults faults = Faults.NONE;
        try (text) {
            while (lines.next()) {
                try {
                    readLine.run();
                } catch (Refusal malformed) {
                    faults = faults.plus(String.valueOf(malformed.getMessage()));
                }
            }
        } catch (EOFException | ZipException damage) {
            faults = faults.plus(split.describe(damage));
        }
        return new SplitReport(split.fileName(), linesBefore, lines.number() - linesBefore, faults);
    }
}
