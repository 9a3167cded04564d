/** Serves the web console, whose pages are in the resources' static folder and use the public API alone. */
@NullMarked
package dev.lightloom.console.api;

import org.jspecify.annotations.NullMarked;
