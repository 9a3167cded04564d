/** The Spark job's commands, and the folder that they write. */
@NullMarked
package dev.lightloom.spark;

import org.jspecify.annotations.NullMarked;
