package dev.lightloom.optical.service;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.lightloom.platform.json.Spelling;
import dev.lightloom.refusal.Refusal;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.UnboundConfigurationPropertiesException;
import org.springframework.boot.context.properties.bind.handler.NoUnboundElementsBindHandler;
import org.springframework.core.env.Environment;

/** Reads the switches' settings from files, arguments and environment variables, and refuses any that it does not know. */
final class SwitchBinding {
    static final String PREFIX = "lightloom.optical-switches";

    private SwitchBinding() {}

    static Map<String, SwitchProperties> of(Environment environment) {
        Binder binder = Binder.get(environment);
        Map<String, SwitchProperties> switches = bind(binder);
        checkUnderscoredVariables(binder, switches.keySet());
        return switches;
    }

    /** Spring's own report of a misspelt setting would print its value, which may be a password. */
    private static Map<String, SwitchProperties> bind(Binder binder) {
        try {
            return requireNonNull(binder.bind(
                            PREFIX,
                            Bindable.mapOf(String.class, SwitchProperties.class),
                            new NoUnboundElementsBindHandler(BindHandler.DEFAULT))
                    .orElse(Map.of()));
        } catch (BindException e) {
            if (e.getCause() instanceof UnboundConfigurationPropertiesException unbound) {
                throw Refusal.impossible(
                        "There is no setting %s. Check its spelling.",
                        unbound.getUnboundProperties().stream()
                                .map(property -> property.getName().toString())
                                .collect(joining(", ")));
            }
            Class<?> type = e.getTarget().getType().toClass();
            throw Refusal.impossible(
                    "%s cannot be read. Give %s.",
                    e.getName(),
                    type.isEnum()
                            ? Arrays.stream(type.getEnumConstants())
                                    .map(constant -> Spelling.of((Enum<?>) constant))
                                    .collect(joining(" or "))
                            : "a single " + type.getSimpleName().toLowerCase(Locale.ROOT));
        }
    }

    /** Spring takes LIGHTLOOM_OPTICAL_SWITCHES_LAB_SETTLE_SECONDS too, but its own check looks past that spelling. */
    private static void checkUnderscoredVariables(Binder binder, Set<String> switches) {
        Set<String> known = switches.stream()
                .flatMap(name -> Arrays.stream(SwitchProperties.class.getRecordComponents())
                        .map(setting -> letters(name + setting.getName())))
                .collect(toSet());
        String underscored = PREFIX.replace('-', '.');
        binder.bind(underscored, Bindable.mapOf(String.class, String.class)).ifBound(variables -> {
            for (String name : variables.keySet()) {
                if (!known.contains(letters(name))) {
                    throw Refusal.impossible(
                            "There is no setting %s.%s. Spell a variable as in LIGHTLOOM_OPTICALSWITCHES_LAB_HOSTKEY.",
                            underscored, name);
                }
            }
        });
    }

    private static String letters(String name) {
        return name.replaceAll("[.-]", "").toLowerCase(Locale.ROOT);
    }
}
