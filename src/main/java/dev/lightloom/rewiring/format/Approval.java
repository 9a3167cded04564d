package dev.lightloom.rewiring.format;

import dev.lightloom.rewiring.Traffic;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Who set a plan going, and on what terms.
 *
 * @param by the caller's name
 * @param at when
 * @param traffic what the caller said runs on the fabric; absent for a checklist
 * @param notAfter from then on it does not start, and recovery waits for an operator
 */
public record Approval(String by, Instant at, @Nullable Traffic traffic, Instant notAfter) {}
