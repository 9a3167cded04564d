/** Metrics that are read from the database when they are scraped. */
@NullMarked
package dev.lightloom.platform.metrics;

import org.jspecify.annotations.NullMarked;
