package dev.lightloom.optical.dialect;

import static java.util.stream.Collectors.joining;

import dev.lightloom.optical.Connection;
import dev.lightloom.optical.Pacer;
import dev.lightloom.optical.SwitchSettings;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * ROME's command line: an echo, the answer and a prompt, with time-stamped notices anywhere between. Answers carry no
 * tag, so after one time-out the session is of no further use.
 */
final class PromptSession {
    private static final Pattern PROMPT = Pattern.compile("(?<![\\w.-])[\\w.-]*+\\[[A-Z]++\\]#");

    /** With the line breaks around it, whose removal mends a row that it fell into. */
    private static final Pattern NOTICE =
            Pattern.compile("(?:(?<!\\n)\\n++)?\\d\\d-\\d\\d-\\d{4} \\d\\d:\\d\\d[^\\n]*\\n+");

    private final Screen screen;
    private final StringBuilder unread = new StringBuilder();
    private boolean outOfStep;

    private PromptSession(Screen screen) {
        this.screen = screen;
    }

    static PromptSession await(SwitchSettings settings, Connection connection, Pacer pacer) throws IOException {
        PromptSession session = new PromptSession(new Screen(connection, pacer));
        session.screen.type(
                "", settings.timings().timeout() + settings.timings().login());
        session.untilPrompt();
        return session;
    }

    /** The answer as it was printed, notices included, without the echo and the prompt. */
    String ask(String command, double seconds) throws IOException {
        if (outOfStep) {
            throw new IOException("an earlier command was never answered");
        }
        outOfStep = true;
        screen.type(command + "\r", seconds);
        // A terminal may wrap the echo at any point.
        Pattern echo = Pattern.compile(
                command.replace(" ", "").chars().mapToObj(Character::toString).collect(joining("\\s*")));
        while (true) {
            String text = untilPrompt();
            // The switch may repeat its prompt after a notice.
            if (!echo.matcher(withoutNotices(text)).replaceFirst("").isBlank()) {
                outOfStep = false;
                return echo.matcher(text).replaceFirst("").strip();
            }
        }
    }

    static String withoutNotices(String text) {
        return NOTICE.matcher(text + "\n").replaceAll("");
    }

    private String untilPrompt() throws IOException {
        int searched = 0;
        while (true) {
            if (unread.indexOf("]#", searched) >= 0) {
                Matcher prompt = PROMPT.matcher(unread);
                if (prompt.find()) {
                    String text = unread.substring(0, prompt.start());
                    unread.delete(0, prompt.end());
                    return text;
                }
            }
            searched = Math.max(0, unread.length() - 1);
            String text = screen.next();
            if (!text.isEmpty()) {
                screen.keepWaiting();
            }
            unread.append(text);
        }
    }

    void logOut() {
        screen.leave(() -> screen.type("exit\r", 0));
    }
}
