/** The endpoints for tokens, and for asking who one is. */
@NullMarked
package dev.lightloom.platform.security.api;

import org.jspecify.annotations.NullMarked;
