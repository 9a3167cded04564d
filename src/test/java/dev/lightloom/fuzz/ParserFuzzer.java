package dev.lightloom.fuzz;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Jazzer's target, which the {@code fuzz} profile runs. An input's first byte picks the parser and its second the options. */
public final class ParserFuzzer {
    private static final int HEAD = 2;
    private static final int USUAL_OPTIONS = 3;

    private static final List<Parser> PARSERS = Stream.of(Parser.values())
            .filter(parser -> parser.name().matches(System.getProperty("fuzz.parsers", ".*")))
            .toList();

    private ParserFuzzer() {}

    /** Adds the seeds to the corpus, which keeps what earlier runs have reached. */
    public static void fuzzerInitialize() throws IOException {
        Path corpus = Files.createDirectories(Path.of(System.getProperty("fuzz.corpus")));
        for (Parser parser : PARSERS) {
            List<byte[]> seeds = parser.seeds();
            for (int index = 0; index < seeds.size() * USUAL_OPTIONS; index++) {
                byte[] seed = seeds.get(index / USUAL_OPTIONS);
                Files.write(
                        corpus.resolve(parser + "-" + index),
                        ByteBuffer.allocate(HEAD + seed.length)
                                .put((byte) PARSERS.indexOf(parser))
                                .put((byte) (index % USUAL_OPTIONS))
                                .put(seed)
                                .array());
            }
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        if (input.length >= HEAD) {
            PARSERS.get(Byte.toUnsignedInt(input[0]) % PARSERS.size())
                    .accepts(Arrays.copyOfRange(input, HEAD, input.length), Byte.toUnsignedInt(input[1]));
        }
    }
}
