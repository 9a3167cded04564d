/** The job's client of the service. */
@NullMarked
package dev.lightloom.spark.transport;

import org.jspecify.annotations.NullMarked;
