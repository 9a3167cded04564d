/** A graph spread over executors, the parts of its vertices, and the traffic between those. */
@NullMarked
package dev.lightloom.spark.graph;

import org.jspecify.annotations.NullMarked;
