/** What one request may take of the replica: memory, time, and a turn at what only a few may do at once. */
@NullMarked
package dev.lightloom.platform.limits;

import org.jspecify.annotations.NullMarked;
