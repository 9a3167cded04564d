package dev.lightloom.traffic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NaturalOrderTest {
    private static final List<String> IN_ORDER = List.of(
            "7",
            "n",
            "n-1",
            "n02",
            "n2",
            "n2-ib",
            "n02a",
            "n10",
            "n99999999999999999999",
            "n100000000000000000000",
            "na",
            "r1n9",
            "r01n10",
            "r2n1");

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void numbersCountByTheirValueWhateverTheirPaddingOrLength(int seed) {
        List<String> names = new ArrayList<>(IN_ORDER);
        Collections.shuffle(names, new Random(seed));

        names.sort(NaturalOrder.OF_NAMES);

        assertThat(names).isEqualTo(IN_ORDER);
    }
}
