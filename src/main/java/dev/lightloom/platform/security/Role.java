package dev.lightloom.platform.security;

/** What a caller may do. Each role includes those before it. */
public enum Role {
    /** Reads everything but the tokens. */
    VIEWER,
    /** Also stores, searches, plans and leases. */
    PLANNER,
    /** Also rewires, overrides GPU pools and manages tokens. */
    OPERATOR;

    boolean includes(Role other) {
        return compareTo(other) >= 0;
    }
}
