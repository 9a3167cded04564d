package dev.lightloom.optical.dialect;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lightloom.optical.Bench;
import dev.lightloom.optical.Circuit;
import dev.lightloom.optical.Command;
import dev.lightloom.optical.Denial;
import dev.lightloom.optical.Dialect;
import dev.lightloom.optical.Driver;
import dev.lightloom.optical.Patch;
import dev.lightloom.optical.Reading;
import dev.lightloom.optical.Recording;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replies as real terminals deliver them. Each is tried whole, byte by byte, and cut in two at every byte. */
class FramingTest {
    private static final String HEADER = "\r\n\n   ( nil ) 25-03-02 10:15:07\r\n";
    private static final String LOGIN = HEADER + "M  1 COMPLD\r\n   /* Use is monitored;\r\n; you agree. */\r\n;";
    private static final String ALARM = HEADER + "** 17 REPT ALM EQPT\r\n   \"9,99:MJ,LOS\"\r\n;";
    private static final String PROMPT = "ROME[OPER]# ";
    private static final String IDLE = "connection show pending\r\nno request in process\r\n" + PROMPT;
    private static final String BUSY =
            "connection show pen\r\nding\r\nCommand in process:\r\nconnect, ports: A3-A7\r\n" + PROMPT;
    private static final Set<Patch> THREE_SEVEN = Set.copyOf(new Circuit("lab", 3, 7).patches());

    private static List<Recording> everySplit(String text) {
        return Stream.concat(
                        Stream.of(
                                List.of(text),
                                text.chars().mapToObj(Character::toString).toList()),
                        IntStream.range(1, text.length())
                                .mapToObj(cut -> List.of(text.substring(0, cut), text.substring(cut))))
                .map(Recording::new)
                .toList();
    }

    private static String reply(int tag, String code, String... lines) {
        return HEADER + "M  " + tag + " " + code + "\r\n"
                + Arrays.stream(lines).map(line -> "   " + line + "\r\n").collect(joining()) + ";";
    }

    static Stream<String> listsOfOneLink() {
        String start = HEADER + "M  2 COMPLD\r\n";
        String first = "   \"3,39\"\r\n";
        String second = "   \"7,35\"\r\n";
        return Stream.of(
                start + first + second + ";",
                // An echo, also one that wraps just before its semicolon.
                "RTRV-PATCH:::2:;\r\n" + start + first + second + ";\r\n<",
                "< RTRV-PATCH:::2:\r\n;\r\n" + start + first + second + ";",
                // A wrapped row, escape codes, and telnet's options.
                start + "   \"3,\r\n39\"\r\n" + second + ";",
                "\377\373\001\033]0;title\007" + start + "\033[1;32m" + first + "\033[K\033(B" + second + "\033[0m;",
                // Unsolicited messages before, inside and between the blocks of the reply.
                ALARM + start + first + ALARM + "\r\n" + second + ";",
                start + first + ">\r\n<" + ALARM + start + second + ";",
                start + first + HEADER + "A  18 EVENT\r\n;\r\n" + second + ";",
                // Comments and bare text.
                start + first + "   /* one; two\r\n; three\r\n> four */\r\n   2 patches\r\n" + second + ";",
                // Acknowledgements, and a late reply to an earlier command.
                "IP 2\r\n<OK 2\r\n<" + start + first + second + ";",
                reply(1, "COMPLD", "\"1,34\"") + start + first + second + ";");
    }

    @ParameterizedTest
    @MethodSource("listsOfOneLink")
    void tl1ReadsTheSameLinkHoweverItArrives(String list) throws IOException {
        for (Recording line : everySplit(LOGIN + list + reply(3, "COMPLD", "\"35:-2.5\"", "\"39:-51\""))) {
            assertThat(line.polatis().read()).isEqualTo(new Reading(THREE_SEVEN, Set.of(new Patch("lab", 3, 7))));
        }
    }

    @Test
    void aLateRefusalIsNotTakenForTheNextAnswer() throws IOException {
        Driver driver = new Recording(List.of(LOGIN, "", reply(2, "DENY", "SROF") + reply(3, "COMPLD"))).polatis();
        Command command = driver.connect(List.of(new Circuit("lab", 3, 7))).get(0);

        assertThat(command.text()).isEqualTo("ENT-PATCH::3&7,39&35:<ctag>:;");
        assertThatThrownBy(() -> driver.send(command)).isInstanceOf(InterruptedIOException.class);
        assertThat(driver.read()).isEqualTo(Reading.EMPTY);
    }

    @Test
    void aListThatIsCutShortOrGarbledIsNoReading() {
        for (String list : List.of(
                reply(2, "COMPLD", "\"3,39\"").replace(";", ">"),
                reply(2, "PRTL", "\"3,39\""),
                reply(2, "COMPLD", "\"3,3?\""),
                "OK 2\r\n<")) {
            assertThatThrownBy(
                            () -> new Recording(List.of(LOGIN, list)).polatis().read())
                    .isInstanceOf(IOException.class);
        }
    }

    @Test
    void aSwitchWithoutPowerMonitorsIsReadByItsList() throws IOException {
        Recording line = new Recording(List.of(
                LOGIN, reply(2, "COMPLD", "\"3,39\"", "\"7,35\""), reply(3, "DENY", "IICM"), reply(4, "DENY", "IICM")));

        assertThat(line.polatis().read()).isEqualTo(new Reading(THREE_SEVEN, Set.of()));
    }

    @Test
    void aRefusedLoginDoesNotRepeatThePassword() {
        assertThatThrownBy(() ->
                        new Recording(List.of(reply(1, "DENY", "PICC", "/* not " + Bench.PASSWORD + " */"))).polatis())
                .isInstanceOf(Denial.class)
                .hasMessageContaining("PICC")
                .hasMessageNotContaining("horse");
    }

    @Test
    void calientDeletesByTheListedNameAndCancelsOnlyWhatIsActive() throws IOException {
        String list = reply(
                2,
                "COMPLD",
                "\"1.1.7-1.1.3:SRCPORT=1.1.7,CONNNAME=1.1.7-1.1.3,GRPNAME=\\\"a;b\\\",AS=IS,OS=IS,OC=OK\"",
                "\"1.1.1\r\n>1.1.2:CONNTYPE=1WAY,AS=UMA,OS=RDY\"");
        for (Recording line :
                everySplit("agent> " + reply(1, "DENY", "/* Already logged in */") + "\r\nagent> " + list)) {
            Driver driver = line.open(Dialect.CALIENT_TL1, "1-8", null);
            Reading reading = driver.read();

            assertThat(reading.dark()).containsExactly(new Patch("lab", 1, 2));
            assertThat(driver.disconnect(reading.patches().stream().sorted().toList()))
                    .extracting(Command::text)
                    .containsExactly(
                            "DLT-CRS:::<ctag>::1.1.1>1.1.2;",
                            "CANC-CRS:::<ctag>::1.1.7-1.1.3;",
                            "DLT-CRS:::<ctag>::1.1.7-1.1.3;");
        }
    }

    static Stream<String> romeTables() {
        String notice = "\r\n03-02-2025 10:31 CONNECTION OPERATION SUCCEEDED:E1[1AE1]<->W2[1AW2] OP:connect\r\n";
        return Stream.of(
                "E3[1AE3]  Unlo" + notice + "cked  Enabled  Connected  12  W7[1AW7]  A3" + notice
                        + "W3[1AW3]  Unlocked  Enabled  Connected  1  E7[1AE7]  A3  \r\n"
                        + "1AE129    Unlocked  Enabled  Disconnected  0      " + notice
                        + "E4[1AE4]  Unlocked  Enabled  Disconnected  2  W3[1AW3]  A4\r\n"
                        + "E7[1AE7]  Unlocked  Enabled  Connected  1  W3[1AW3]  A7\r\n"
                        + "W7[1AW7]  Locked    Enabled  Connected  1  E3[1AE3]  A7\r\n",
                "1AE3  Unlocked  Enabled  Connected  12  W7[1AW7]  E3,A3" + notice
                        + "1AW3  Unlocked  Enabled  Connected  1  E7[1AE7]  W3,A3\r\n"
                        + "1AE7  Unlocked  Enabled  Connected  1  1AW3  E7,A7\r\n"
                        + "1AW7  Unlocked  Enabled  Connected  1  1AE3  W7,A7\r\n");
    }

    @ParameterizedTest
    @MethodSource("romeTables")
    void romeMendsRowsThatNoticesFellInto(String table) throws IOException {
        for (Recording line : everySplit("Welcome\r\n" + PROMPT + BUSY + "03-02-2025 10:31 CONNECTING...\r\n" + PROMPT
                + IDLE + "port \033[Kshow\r\n" + table + PROMPT)) {
            Driver driver = line.open(Dialect.ROME, "3,7", null);
            driver.awaitRest(true);
            assertThat(driver.read()).isEqualTo(new Reading(THREE_SEVEN, Set.of()));
        }
    }

    @Test
    void romeWaitsForItsRobotOnlyIfThereIsTime() throws IOException {
        List<String> twentyPolls = Stream.of(List.of(PROMPT), Collections.nCopies(20, BUSY), List.of(IDLE))
                .flatMap(List::stream)
                .toList();
        Recording hurried = new Recording(twentyPolls);
        assertThatThrownBy(() -> hurried.open(Dialect.ROME, "3,7", null).awaitRest(false))
                .hasMessageContaining("not come to rest")
                .hasMessageContaining("A3-A7");
        assertThat(hurried.now()).isLessThan(1);

        Recording patient = new Recording(twentyPolls);
        patient.open(Dialect.ROME, "3,7", null).awaitRest(true);
        assertThat(patient.now()).isGreaterThan(30);
    }

    @Test
    void romeGivesUpOnASessionThatOwesAnAnswer() throws IOException {
        Driver driver = new Recording(List.of(PROMPT, "", IDLE)).open(Dialect.ROME, "3,7", null);

        assertThatThrownBy(driver::read).hasMessageContaining("no answer");
        assertThatThrownBy(driver::read).hasMessageContaining("never answered");
    }

    @Test
    void sonicClearsAnEntryThatOnlyTheStatusTableHas() throws IOException {
        String heading = "id  a_side  b_side\n---  ---  ---\n";
        Driver driver = new Recording(List.of(
                        heading + "3A-7B 3A 7B\n", heading + "3A-7B 3A 7B tuned tuned\n7A-3B 7A 3B tuned tuned\n"))
                .open(Dialect.SONIC, "1-8", null);

        assertThat(driver.read()).isEqualTo(new Reading(THREE_SEVEN, Set.of(new Patch("lab", 7, 3))));
        assertThat(driver.disconnect(new Circuit("lab", 3, 7).patches()))
                .extracting(Command::text)
                .containsExactly(
                        "sudo config ocs cross-connect add 7A-3B safe",
                        "sudo config ocs cross-connect delete 3A-7B,7A-3B");
    }
}
