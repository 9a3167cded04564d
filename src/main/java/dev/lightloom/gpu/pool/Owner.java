package dev.lightloom.gpu.pool;

/**
 * Who asked for an allocation.
 *
 * @param id what counts, since a name can pass to somebody else
 * @param name as it was then
 */
public record Owner(String id, String name) {}
