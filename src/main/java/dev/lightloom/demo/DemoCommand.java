package dev.lightloom.demo;

import dev.lightloom.platform.security.AdminToken;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Once the service is ready, says how to reach it; with {@code --demo}, after running the demo. */
@Component
final class DemoCommand {
    private static final Logger LOG = LoggerFactory.getLogger(DemoCommand.class);

    private final DemoRuns demo;
    private final ApplicationArguments arguments;
    private final Environment environment;
    private final AdminToken token;

    DemoCommand(DemoRuns demo, ApplicationArguments arguments, Environment environment, AdminToken token) {
        this.demo = demo;
        this.arguments = arguments;
        this.environment = environment;
        this.token = token;
    }

    @EventListener(ApplicationReadyEvent.class)
    void start() {
        if (arguments.containsOption("demo")) {
            var unused = demo.start().thenAccept(this::print);
        } else {
            LOG.info(
                    "The console is at {}/, Swagger UI at {}/swagger-ui.html, and the token in {}",
                    origin(),
                    origin(),
                    token.whereabouts());
        }
    }

    /** In one piece, or the jobs' log lines would stand between the table's rows. */
    private void print(List<String> report) {
        System.out.printf(
                "%n%1$s%n%nConsole:    %2$s/%nSwagger UI: %2$s/swagger-ui.html%nToken:      in %3$s%nThe service keeps running; Ctrl-C stops it.%n",
                String.join(System.lineSeparator(), report), origin(), token.whereabouts());
    }

    private String origin() {
        String address = environment.getRequiredProperty("server.address").replace("0.0.0.0", "127.0.0.1");
        return "http://" + (address.contains(":") ? "[" + address + "]" : address) + ":"
                + environment.getProperty("local.server.port");
    }
}
