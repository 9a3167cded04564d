package dev.lightloom.graph.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lightloom.refusal.Refusal;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rules for the names of vertices. Not thread-safe. */
public final class VertexSpelling {
    /** In bytes of UTF-8. */
    public static final int LONGEST_NAME = 1024;

    /** Whole numbers below this are numbered first, in ascending order. The bits for all of them take 32 MiB. */
    public static final int SMALL = 1 << 28;

    private static final Pattern WITH_POINT = Pattern.compile("(\\d+)\\.0+");

    /** With its plus sign, which no hexadecimal name has. */
    private static final Pattern WITH_EXPONENT = Pattern.compile("\\d(\\.\\d{1,20})?[eE]\\+\\d\\d");

    private final CharsetDecoder strictUtf8 = UTF_8.newDecoder();

    /** Refuses a name that no vertex may have. */
    public void check(Field name, Lines lines) {
        int length = name.end() - name.start();
        if (length > LONGEST_NAME) {
            throw Refusal.impossible(
                    "Line %d has a vertex name of %,d bytes, %s; the most is %,d.",
                    lines.number(), length, name.quoted(), LONGEST_NAME);
        }
        if (isPrintableAscii(name)) {
            return;
        }
        try {
            if (strictUtf8
                    .decode(ByteBuffer.wrap(name.bytes(), name.start(), length))
                    .chars()
                    .anyMatch(Character::isISOControl)) {
                throw lines.unreadable("has a control character in the vertex name %s.", name.quoted());
            }
        } catch (CharacterCodingException notUtf8) {
            throw lines.unreadable("has the name %s, which is not UTF-8. Save the file as UTF-8.", name.quoted());
        }
    }

    private static boolean isPrintableAscii(Field name) {
        byte[] bytes = name.bytes();
        int at = name.start();
        while (at < name.end() && bytes[at] >= ' ' && bytes[at] <= '~') {
            at++;
        }
        return at == name.end();
    }

    /** "7" for "7.0", which a data frame writes in a column that once had a gap, and for "7e+00"; null for other names. */
    public static @Nullable String withoutPoint(String name) {
        if (name.indexOf('+') > 0 && WITH_EXPONENT.matcher(name).matches()) {
            BigDecimal number = new BigDecimal(name).stripTrailingZeros();
            return number.scale() <= 0 ? number.toPlainString() : null;
        }
        if (!name.endsWith("0") || name.indexOf('.') < 0) {
            return null;
        }
        Matcher matcher = WITH_POINT.matcher(name);
        return matcher.matches() ? matcher.group(1) : null;
    }

    /** For a graph that has both a name and that name {@link #withoutPoint}. */
    public static Refusal twoSpellings(String digits, String name) {
        return Refusal.unreadable(
                "The file has both \"%s\" and \"%s\", which may be one vertex or two. Spell each vertex in one way.",
                digits, name);
    }
}
