package dev.lightloom.demo.api;

import dev.lightloom.demo.DemoRuns;
import dev.lightloom.platform.security.Needs;
import dev.lightloom.platform.security.Role;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** The paper's experiment, which stores what the examples on this page refer to. */
@Tag(name = "Demo")
@RestController
@RequestMapping("/api/v1/demo")
class DemoController {
    private final DemoRuns runs;

    DemoController(DemoRuns runs) {
        this.runs = runs;
    }

    /** Start the demo. It takes about half a minute, touches no real switch, and reuses what an earlier run stored. */
    @PostMapping
    @Needs(Role.OPERATOR)
    DemoRuns.DemoState start() {
        var unused = runs.start();
        return runs.state();
    }

    /** See whether the demo is running, and its report so far. */
    @GetMapping
    DemoRuns.DemoState get() {
        return runs.state();
    }
}
