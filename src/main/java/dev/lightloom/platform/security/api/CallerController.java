package dev.lightloom.platform.security.api;

import static java.util.Objects.requireNonNull;

import dev.lightloom.platform.security.Caller;
import dev.lightloom.platform.security.Role;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Who may call the service, and in which role. */
@Tag(name = "Access")
@RestController
class CallerController {
    /**
     * Who a token stands for.
     *
     * @param name as it is recorded with what the caller does
     * @param role viewer reads; planner also stores, searches and leases; operator also rewires and manages tokens
     */
    record CallerView(String name, Role role) {}

    /** Ask whose token this is. */
    @GetMapping("/api/v1/me")
    CallerView me(@AuthenticationPrincipal Caller caller) {
        return new CallerView(caller.name(), requireNonNull(caller.role()));
    }
}
