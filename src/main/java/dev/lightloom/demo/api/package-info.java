/** The demo over HTTP. */
@NullMarked
package dev.lightloom.demo.api;

import org.jspecify.annotations.NullMarked;
