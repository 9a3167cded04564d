package dev.lightloom.spark.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.commons.codec.digest.MurmurHash3;

/**
 * Gives each vertex a key of 64 bits without a dictionary. A whole number in its plain spelling is its own key, and any
 * other name gets a negative hash. Among billions of names some hashes meet, and those names are hashed anew.
 *
 * @param mask the bits of the hash that count
 * @param salts for the few names that were hashed anew, how often
 */
public record Keys(long mask, Map<String, Integer> salts) implements Serializable {
    public static final Keys FIRST = new Keys(-1L, Map.of());

    private static final String LARGEST = Long.toString(Long.MAX_VALUE);

    public long of(String name) {
        if (isPlainNumber(name)) {
            return Long.parseLong(name);
        }
        byte[] bytes = name.getBytes(UTF_8);
        long hash = MurmurHash3.hash128x64(bytes, 0, bytes.length, salts.getOrDefault(name, 0))[0];
        return (hash & mask) | Long.MIN_VALUE;
    }

    /** The same keys, but new ones for these names. */
    public Keys rehashing(Set<String> names) {
        Map<String, Integer> more = new HashMap<>(salts);
        names.forEach(name -> more.merge(name, 1, Integer::sum));
        return new Keys(mask, more);
    }

    private static boolean isPlainNumber(String name) {
        for (int index = 0; index < name.length(); index++) {
            if (name.charAt(index) < '0' || name.charAt(index) > '9') {
                return false;
            }
        }
        return name.length() == 1
                || (name.length() > 1
                        && name.charAt(0) != '0'
                        && (name.length() < LARGEST.length()
                                || (name.length() == LARGEST.length() && name.compareTo(LARGEST) <= 0)));
    }
}
