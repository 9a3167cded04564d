/** Balanced label propagation that lightens the busiest part. */
@NullMarked
package dev.lightloom.spark.propagation;

import org.jspecify.annotations.NullMarked;
