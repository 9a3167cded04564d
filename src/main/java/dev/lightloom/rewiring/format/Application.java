package dev.lightloom.rewiring.format;

import dev.lightloom.rewiring.Traffic;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Who set a plan going, and on what terms.
 *
 * @param appliedBy the caller's name
 * @param appliedAt when
 * @param traffic what the caller said runs on the fabric; absent for a checklist
 * @param notAfter from then on it does not start, and recovery waits for an operator
 */
@Schema(name = "AppliedTerms")
public record Application(
        String appliedBy, Instant appliedAt, @Nullable Traffic traffic, Instant notAfter) {}
