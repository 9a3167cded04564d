package dev.lightloom.platform.security;

import dev.lightloom.platform.json.Spelling;
import dev.lightloom.refusal.Refusal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.AuthenticatedPrincipal;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;

/**
 * Whose request this is.
 *
 * @param id never shared by two callers, as a name can be once its token is revoked
 * @param name as it is recorded with what the caller does
 * @param role none if an identity provider vouches for the caller, but no mapping gives a role
 */
public record Caller(String id, String name, @Nullable Role role) implements AuthenticatedPrincipal {
    /** The caller of the request that this thread serves. */
    public static Optional<Caller> current() {
        return Optional.ofNullable(SecurityContextHolder.getContext().getAuthentication())
                .map(Authentication::getPrincipal)
                .filter(Caller.class::isInstance)
                .map(Caller.class::cast);
    }

    /**
     * For a rule that depends on the body or on what is stored, which {@link Needs} cannot express. Call it on the
     * request's thread: work that the service starts by itself, such as the demo, has no caller and passes.
     *
     * @param deed the subject of the refusal's sentence
     */
    public static void require(Role needed, String deed) {
        current().ifPresent(caller -> {
            if (!caller.has(needed)) {
                throw caller.refusal(needed, deed);
            }
            if (needed == Role.OPERATOR) {
                AccessFilter.noteOperatorsDeed();
            }
        });
    }

    boolean has(Role needed) {
        return role != null && role.includes(needed);
    }

    Refusal refusal(Role needed, String deed) {
        return Refusal.forbidden(
                "%s needs the role %s, and %s has %s.",
                deed,
                Spelling.of(needed),
                Spelling.quote(name),
                role == null
                        ? "none: nothing in the token is listed under lightloom.oidc.roles"
                        : "the role " + Spelling.of(role) + ". Ask an operator");
    }

    @Override
    public String getName() {
        return name;
    }
}
