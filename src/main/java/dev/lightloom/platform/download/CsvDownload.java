package dev.lightloom.platform.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;

/** A CSV reply, written a row at a time. */
public final class CsvDownload {
    private CsvDownload() {}

    /** If writing the rows fails, the reply is not completed, so that half a table cannot pass for a whole one. */
    public static void send(HttpServletResponse response, String fileName, Consumer<CsvRows> rows) throws IOException {
        sendBytes(response, fileName, out -> CsvRows.write(new OutputStreamWriter(out, UTF_8), rows));
    }

    /** The same for a table that is written as UTF-8, with its cells escaped already. */
    public static void sendBytes(HttpServletResponse response, String fileName, Consumer<OutputStream> table)
            throws IOException {
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment().filename(fileName).build().toString());
        try {
            table.accept(response.getOutputStream());
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }
}
