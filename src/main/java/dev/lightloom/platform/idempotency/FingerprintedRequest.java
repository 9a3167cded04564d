package dev.lightloom.platform.idempotency;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lightloom.platform.upload.Upload;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;
import org.springframework.util.unit.DataSize;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.multipart.support.StandardMultipartHttpServletRequest;

/** Digests a request's body while the endpoint streams it, so that even a huge upload is read only once. */
final class FingerprintedRequest extends HttpServletRequestWrapper {
    private final MessageDigest digest = DigestUtils.getSha256Digest();

    FingerprintedRequest(HttpServletRequest request) throws IOException {
        super(request);
        digest.update((request.getRequestURI() + "?" + request.getQueryString() + "\n").getBytes(UTF_8));
        if (Upload.isMultipart(request)) {
            digestParts(request);
        }
    }

    /** Reads what is left of the body, up to a limit. */
    String fingerprint(DataSize limit) {
        try {
            if (!Upload.isMultipart(this)) {
                IOUtils.copyLarge(getInputStream(), OutputStream.nullOutputStream(), 0, limit.toBytes());
            }
        } catch (IOException e) {
            throw Upload.cutOff(e);
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    /** A client draws a new boundary for each attempt, so only the parts count. They are gone once the endpoint ends. */
    private void digestParts(HttpServletRequest request) throws IOException {
        for (MultipartFile file : new StandardMultipartHttpServletRequest(request).getFiles("file")) {
            try (InputStream content = file.getInputStream()) {
                DigestUtils.updateDigest(digest, content);
            }
        }
        // A form's other fields serve as query parameters.
        new TreeMap<>(request.getParameterMap())
                .forEach((name, values) -> digest.update(("\n" + name + "=" + List.of(values)).getBytes(UTF_8)));
    }

    @Override
    public ServletInputStream getInputStream() throws IOException {
        ServletInputStream body = super.getInputStream();
        InputStream digested = new DigestInputStream(body, digest);
        // Closing it does nothing, which leaves the rest of the body for the fingerprint.
        return new ServletInputStream() {
            @Override
            public int read() throws IOException {
                return digested.read();
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                return digested.read(buffer, offset, length);
            }

            @Override
            public boolean isFinished() {
                return body.isFinished();
            }

            @Override
            public boolean isReady() {
                return body.isReady();
            }

            @Override
            public void setReadListener(ReadListener listener) {
                body.setReadListener(listener);
            }
        };
    }
}
