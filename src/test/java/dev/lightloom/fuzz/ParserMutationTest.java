package dev.lightloom.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Damaged and stretched files are read or refused. The limits on time only turn a hang into a failure. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ParserMutationTest {
    private static final int ROUNDS = 150;
    private static final int STRETCHED_BYTES = 1 << 18;
    private static final Pattern TOKEN = Pattern.compile("\\d+|[A-Za-z]+|(?s).");
    private static final List<String> AWKWARD = List.of(
            "",
            "0",
            "-1",
            "1e308",
            "NaN",
            "2147483647",
            "2000000000",
            "99999999999999999999",
            "\"",
            ",",
            ";",
            "\t",
            " ",
            "\n",
            "\r",
            "\0",
            "#",
            "[",
            "\u00ff",
            "Total");

    @ParameterizedTest
    @EnumSource(Parser.class)
    void everySeedIsAccepted(Parser parser) throws IOException {
        for (byte[] seed : parser.seeds()) {
            assertThat(parser.accepts(seed, optionsFor(parser, seed)))
                    .as(new String(seed, UTF_8))
                    .isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource(Parser.class)
    void aDamagedFileIsReadOrRefused(Parser parser) throws IOException {
        SplittableRandom random = new SplittableRandom(parser.name().hashCode());
        List<byte[]> seeds = parser.seeds();
        for (int round = 0; round < ROUNDS; round++) {
            byte[] seed = seeds.get(round % seeds.size());
            List<String> tokens = tokens(seed);
            for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
                List<String> source = random.nextBoolean() ? AWKWARD : tokens;
                tokens.set(random.nextInt(tokens.size()), source.get(random.nextInt(source.size())));
            }
            String damaged = String.join("", tokens);
            check(
                    parser,
                    round % 5 == 0 ? damaged.substring(0, random.nextInt(damaged.length() + 1)) : damaged,
                    round % 2 == 0 ? random.nextInt(256) : optionsFor(parser, seed));
        }
    }

    /** A long run of one thing is what makes a pattern take quadratic time or overflow the stack. */
    @Tag("limits")
    @ParameterizedTest
    @EnumSource(Parser.class)
    void aStretchedFileIsReadOrRefused(Parser parser) throws IOException {
        SplittableRandom random = new SplittableRandom(parser.name().hashCode());
        List<byte[]> seeds = parser.seeds();
        for (int round = 0; round < ROUNDS; round++) {
            byte[] seed = seeds.get(round % seeds.size());
            List<String> tokens = tokens(seed);
            int at = random.nextInt(tokens.size());
            String piece = String.join("", tokens.subList(at, Math.min(tokens.size(), at + random.nextInt(1, 4))));
            // Just within the shortest limit on a line, just within a sample, and far past both.
            int length = List.of(3_900, 60_000, STRETCHED_BYTES).get(random.nextInt(3));
            tokens.set(at, piece.repeat(length / piece.length()));

            check(parser, String.join("", tokens), optionsFor(parser, seed));
        }
    }

    private static List<String> tokens(byte[] seed) {
        return TOKEN.matcher(new String(seed, ISO_8859_1))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** The first under which the seed is accepted. */
    private static int optionsFor(Parser parser, byte[] seed) throws IOException {
        return parser.accepts(seed, 0) ? 0 : parser.accepts(seed, 1) ? 1 : 2;
    }

    private static void check(Parser parser, String input, int options) {
        assertThatCode(() -> parser.accepts(input.getBytes(ISO_8859_1), options))
                .as("%s with options %d on:%n%.2000s", parser, options, input)
                .doesNotThrowAnyException();
    }

    /** Readers borrow control characters for their own ends, as separators that no table has. */
    @ParameterizedTest
    @EnumSource(Parser.class)
    void aControlCharacterIsReadOrRefused(Parser parser) {
        for (char control = 0; control < ' '; control++) {
            check(parser, control + "a" + control + "b,1\n", 0);
        }
    }

    @Test
    void aHostListOfManyBracketsCostsNoMoreThanItsNames() {
        check(Parser.HOST_LIST, "n[01-409]r[1-2]de[02-409]a[0]b[0]c[0]d[0]e[0]", 0);
    }
}
