/** Reads edges and tables of parts, in pieces that executors take on their own. */
@NullMarked
package dev.lightloom.spark.input;

import org.jspecify.annotations.NullMarked;
